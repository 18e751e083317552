package dev.rubric.catalogtool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Spells the argument trees of COMMAND DOCS on one line, as docs/catalog.md describes. */
final class Notation {
  private Notation() {}

  /** A module numbers its versions by itself, so they say nothing about the server's. */
  static String of(Node arguments, boolean withVersions) {
    return join(arguments, " ", withVersions);
  }

  private static String join(Node arguments, String separator, boolean withVersions) {
    return arguments.items().stream()
        .map(argument -> argument(argument, withVersions))
        .collect(joining(separator));
  }

  private static String argument(Node argument, boolean withVersions) {
    List<String> flags = argument.field("flags").texts();
    String type = argument.field("type").text();
    Node children = argument.field("arguments");
    String token = keywords(argument.field("token").text());
    String body =
        switch (type) {
          case "pure-token" -> token.isEmpty() ? "\"\"" : "";
          case "oneof" -> "( " + join(children, " | ", withVersions) + " )";
          case "block" -> join(children, " ", withVersions);
          default -> escape(argument.field("name").text().toLowerCase(Locale.ROOT)) + ":" + type;
        };

    String text;
    if (!flags.contains("multiple")) {
      text = words(token, body);
    } else if (flags.contains("multiple_token") || body.isEmpty()) {
      text = "( " + words(token, body) + " ) ...";
    } else {
      text = words(token, type.equals("block") ? "( " + body + " )" : body, "...");
    }
    String since = argument.field("since").text();
    if (withVersions && !since.isEmpty()) {
      text = "@" + since + " " + text;
    }
    return flags.contains("optional") ? "[ " + text + " ]" : text;
  }

  private static String keywords(String token) {
    List<String> keywords = new ArrayList<>();
    for (String keyword : token.toUpperCase(Locale.ROOT).split("\\s+", -1)) {
      keywords.add(escape(keyword));
    }
    return String.join(" ", keywords).strip();
  }

  /** Keeps a module's names from being read as notation. */
  static String escape(String word) {
    return word.matches("[\\w*=~$\"-]+(\\.[\\w-]+)*")
        ? word
        : URLEncoder.encode(word, UTF_8).replace(".", "%2E");
  }

  private static String words(String... words) {
    return List.of(words).stream().filter(word -> !word.isEmpty()).collect(joining(" "));
  }
}

package dev.rubric.catalogtool;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What one server says of one command.
 *
 * @param name upper case, with a space before a subcommand
 * @param since the version that added it, or "0" if that is unknown
 * @param facts the lines below the name
 */
record Entry(String name, String since, List<String> facts) {
  /** Reads one element of COMMAND's reply, and the matching one of COMMAND DOCS. */
  static Entry of(Node info, Node docs) {
    List<String> flags = new ArrayList<>(info.item(2).texts());
    boolean module = flags.contains("module");
    if (!info.item(9).items().isEmpty()) {
      flags.add("container");
    }

    List<String> facts = new ArrayList<>();
    add(facts, "arity", info.item(1).text());
    add(facts, "flags", String.join(" ", flags));
    add(facts, "group", docs.field("group").text());
    add(facts, "tips", String.join(" ", info.item(7).texts()));
    info.item(8).items().forEach(spec -> add(facts, "keys", keySpec(spec)));
    if (info.item(8).items().isEmpty()) {
      add(facts, "keys", keyRange(info));
    }
    add(facts, "args", Notation.of(docs.field("arguments"), !module));

    String since = docs.field("since").text();
    String name = info.item(0).text().toUpperCase(Locale.ROOT).replace('|', ' ');
    return new Entry(name, module || since.isEmpty() ? "0" : since, facts);
  }

  private static void add(List<String> facts, String name, String value) {
    if (!value.isEmpty()) {
      facts.add(name + " " + value);
    }
  }

  private static String keySpec(Node spec) {
    String flags = String.join(" ", spec.field("flags").texts()).toLowerCase(Locale.ROOT);
    return (search(spec.field("begin_search"))
            + " "
            + search(spec.field("find_keys"))
            + " "
            + flags)
        .strip();
  }

  private static String search(Node step) {
    String type = step.field("type").text();
    List<String> fields =
        switch (type) {
          case "index" -> List.of("index");
          case "keyword" -> List.of("keyword", "startfrom");
          case "range" -> List.of("lastkey", "keystep", "limit");
          case "keynum" -> List.of("keynumidx", "firstkey", "keystep");
          default -> List.of();
        };
    List<String> values = fields.stream().map(step.field("spec")::field).map(Node::text).toList();
    return values.isEmpty() ? "unknown" : type + "=" + String.join(",", values);
  }

  /** Servers before 7.0 give only the first key, the last and the step. */
  private static String keyRange(Node info) {
    int first = Integer.parseInt(info.item(3).text());
    int last = Integer.parseInt(info.item(4).text());
    return first == 0
        ? ""
        : "index=%d range=%d,%s,0"
            .formatted(first, last < 0 ? last : last - first, info.item(5).text());
  }
}

package dev.rubric.processor.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the notation of an {@code args} line. Bad text gives an IllegalArgumentException. */
final class SyntaxReader {
  private static final int MAX_DEPTH = 64;
  private static final Set<String> ENDS = Set.of("|", ")", "]", "}");

  private final Deque<String> words;

  private SyntaxReader(String text) {
    words = new ArrayDeque<>(Block.words(text));
  }

  static Syntax.Sequence read(String text) {
    SyntaxReader reader = new SyntaxReader(text);
    List<Syntax> items = reader.items(0);
    if (!reader.words.isEmpty()) {
      throw new IllegalArgumentException("the grammar has a stray " + reader.words.peek());
    }
    return new Syntax.Sequence(items);
  }

  static Syntax.Value value(String word) {
    int colon = word.indexOf(':');
    return new Syntax.Value(
        URLDecoder.decode(word.substring(0, Math.max(colon, 0)), UTF_8),
        Role.ofType(word.substring(colon + 1)));
  }

  private List<Syntax> items(int depth) {
    List<Syntax> items = new ArrayList<>();
    while (!words.isEmpty() && !ENDS.contains(words.peek())) {
      items.add(item(depth));
    }
    return items;
  }

  private Syntax item(int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("the grammar nests deeper than " + MAX_DEPTH);
    }
    String word = words.remove();
    if (word.startsWith("@") && !words.isEmpty()) {
      return new Syntax.Since(Version.parse(word.substring(1)), item(depth + 1));
    }
    Syntax item =
        switch (word) {
          case "(" -> group(")", depth + 1);
          case "[" -> new Syntax.Option(group("]", depth + 1), false);
          case "{" -> new Syntax.Option(group("}", depth + 1), true);
          case "\"\"" -> new Syntax.Keyword("");
          default ->
              word.contains(":")
                  ? value(word)
                  : new Syntax.Keyword(URLDecoder.decode(word, UTF_8).toUpperCase(Locale.ROOT));
        };
    boolean counted = take("...#");
    return counted || take("...") ? new Syntax.Repeat(item, counted) : item;
  }

  private Syntax group(String end, int depth) {
    List<Syntax> alternatives = new ArrayList<>();
    do {
      List<Syntax> items = items(depth);
      alternatives.add(items.size() == 1 ? items.get(0) : new Syntax.Sequence(items));
    } while (take("|"));
    if (!take(end)) {
      throw new IllegalArgumentException("the grammar lacks a " + end);
    }
    return alternatives.size() == 1 ? alternatives.get(0) : new Syntax.Choice(alternatives);
  }

  private boolean take(String word) {
    return word.equals(words.peek()) && words.remove(word);
  }
}

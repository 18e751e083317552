package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Random forms of a command. They start from any product's and version's grammar, and most are then
 * damaged, which also finds what servers accept beyond the grammar.
 */
public final class Forms {
  private static final List<String> STRAYS =
      Samples.words("a 1 2 0 -1 1.5 (1 [a + 1-1 NX XX COUNT LIMIT WITHSCORES GET EX REV STORE ASC");
  private static final Map<String, String> KEY_BY_GROUP =
      Map.of(
          "hash",
          "h",
          "list",
          "l",
          "set",
          "set",
          "sorted-set",
          "z",
          "geo",
          "geo",
          "hyperloglog",
          "hll",
          "stream",
          "x",
          "array",
          "ar",
          "module",
          "v");

  private static final Map<String, Integer> COUNTS = Map.of("num-vertices", 3, "dimensions", 2);

  private final Random random;
  private final List<CommandSpec> specs;
  private final List<String> keywords;
  private final CommandSpec command;
  private int count;

  public Forms(CommandSpec command, long seed) {
    this.random = new Random(seed * 31 + command.name().hashCode());
    this.command = command;
    this.specs = Catalog.bundled().find(command.name());
    this.keywords = specs.stream().flatMap(spec -> spec.syntax().keywords()).toList();
  }

  public List<String> next() {
    List<String> words = new ArrayList<>();
    write(pick(specs).syntax(), words);
    for (int damage = random.nextInt(3); damage > 0; damage--) {
      damage(words);
    }
    words.addAll(0, Samples.words(command.name()));
    // Some forms of SET get two replies, which would put the connection out of step.
    Match match = CommandChecker.standard().match(Samples.literals(words));
    return SharedConnection.refusal(match).isPresent() ? next() : words;
  }

  /**
   * Makes every word of a form a key of the command's type, and a consumer group, since a server
   * that finds none may answer without reading the rest. MIGRATE gets no keys, so that it connects
   * to nothing.
   */
  public List<List<String>> prepare(List<String> form) {
    if (command.name().equals("MIGRATE")) {
      return List.of(List.of("FLUSHALL"));
    }
    String key =
        command.name().startsWith("SORT")
            ? "nums"
            : KEY_BY_GROUP.getOrDefault(command.group(), "s");
    List<List<String>> commands = new ArrayList<>(Samples.fill(key));
    Set<String> words = new LinkedHashSet<>(form.subList(1, form.size()));
    if (key.equals("x")) {
      words.forEach(word -> commands.add(List.of("XGROUP", "CREATE", key, word, "0")));
    }
    for (String word : words) {
      if (key.equals("v")) {
        commands.add(List.of("VADD", word, "VALUES", "2", "1", "2", "a"));
      } else {
        commands.add(List.of("COPY", key, word));
      }
    }
    return commands;
  }

  private void write(Syntax syntax, List<String> words) {
    if (syntax instanceof Syntax.Keyword keyword) {
      words.add(random.nextInt(4) == 0 ? keyword.text().toLowerCase(Locale.ROOT) : keyword.text());
    } else if (syntax instanceof Syntax.Value value) {
      words.add(value(value));
    } else if (syntax instanceof Syntax.Choice) {
      write(pick(syntax.children()), words);
    } else if (syntax instanceof Syntax.Repeat repeat) {
      for (int n = repeat.counted() ? count : 1 + random.nextInt(2); n > 0; n--) {
        write(repeat.body(), words);
      }
    } else if (!(syntax instanceof Syntax.Option o) || o.required() || random.nextInt(5) < 2) {
      shuffleOptions(syntax.children()).forEach(child -> write(child, words));
    }
  }

  private List<Syntax> shuffleOptions(List<Syntax> children) {
    List<Syntax> shuffled = new ArrayList<>(children);
    int start = 0;
    for (int i = 0; i <= children.size(); i++) {
      if (i == children.size() || !(children.get(i) instanceof Syntax.Option)) {
        Collections.shuffle(shuffled.subList(start, i), random);
        start = i + 1;
      }
    }
    return shuffled;
  }

  private String value(Syntax.Value value) {
    String choices =
        switch (value.role()) {
          case KEY -> "k k2";
          case COUNT -> "" + (count = COUNTS.getOrDefault(value.name(), 1 + random.nextInt(2)));
          case INTEGER, CURSOR -> "1 1 2";
          case DOUBLE, SCORE, BLOCK_S -> "1 0.5 2e0";
          case SCORE_BOUND -> "1 (2.5 -inf +inf";
          case LEX_BOUND -> "- + [a (b";
          case STREAM_ID -> "1-1 9-1 9";
          case STREAM_BOUND -> "- + 1 (1-1";
          case BIT_OFFSET -> "0 #1";
          case PATTERN, KEY_PATTERN -> "* a*";
          case EXPIRY_AT_S, EXPIRY_AT_MS -> "9000000000";
          default ->
              switch (value.name()) {
                case "encoding" -> "u8 i4";
                case "vector" -> "abcdabcd";
                case "expression" -> ".a";
                case "json", "attributes" -> "{}";
                case "ifdeq-digest", "ifdne-digest" -> "0123456789abcdef";
                default -> value.role().time().isPresent() ? "100" : "a 1";
              };
        };
    return pick(Samples.words(choices));
  }

  private void damage(List<String> words) {
    int gap = random.nextInt(words.size() + 1);
    int at = Math.min(gap, words.size() - 1);
    String stray = pick(keywords.isEmpty() || random.nextBoolean() ? STRAYS : keywords);
    switch (words.isEmpty() ? 0 : random.nextInt(9)) {
      case 0 -> words.add(gap, stray);
      case 1 -> words.add(stray);
      case 2 -> words.remove(at);
      case 3 -> words.set(at, stray);
      case 4 -> words.set(at, words.get(at) + "x");
      case 5 -> Collections.swap(words, at, random.nextInt(words.size()));
      case 6 -> Collections.rotate(words.subList(at, words.size()), 1 + random.nextInt(3));
      case 7 -> write(pick(pick(specs).syntax().children(), words), words.subList(gap, gap));
      default -> words.subList(at, words.size()).clear();
    }
  }

  private Syntax pick(List<Syntax> parts, List<String> words) {
    return parts.isEmpty() ? new Syntax.Keyword(words.get(0)) : pick(parts);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

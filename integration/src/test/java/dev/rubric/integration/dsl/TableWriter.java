package dev.rubric.integration.dsl;

import static java.util.stream.Collectors.joining;

import dev.rubric.processor.catalog.Block;
import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.grammar.Idempotence;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.grammar.SharedConnection;
import dev.rubric.processor.grammar.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the runtime's table of commands from the processor's catalog and rules. */
final class TableWriter {
  private static final List<Block> CATALOG = Block.ofResource(Catalog.class, "commands.catalog");

  /** What the DSL offers, where the processor's advice speaks only of annotations. */
  private static final Map<String, String> ADVICE =
      Map.of(
          "WATCH", " At run time, execute WATCH inside Redis.transact.",
          "READONLY READWRITE ASKING", " At run time, use readFrom or server.");

  /** Servers hang up on these two, which they take for a web request. */
  private static final List<String> HTTP = List.of("HOST:", "POST");

  private final String name;
  private final List<CommandSpec> specs;
  private final Set<String> fields = new LinkedHashSet<>();
  private final Map<String, Integer> operands = new TreeMap<>();
  private boolean needsOptions;

  private TableWriter(String name) {
    this.name = name;
    specs = Catalog.bundled().find(name);
  }

  static String table() {
    return Stream.of(
            Stream.of("# Written by CommandTableTest from the processor's catalog. Do not edit."),
            Catalog.bundled().names().stream().map(name -> new TableWriter(name).line()),
            HTTP.stream()
                .map(n -> n + "\trefused " + n + " would have the server end the connection."))
        .flatMap(lines -> lines)
        .collect(joining("\n", "", "\n"));
  }

  private String line() {
    Match bare = match(List.of());
    Syntax syntax = specs.get(0).syntax();
    flag("container", specs.get(0).has("container"));
    flag("read", bare.readOnly());
    // Where there are options, they may decide it.
    boolean plain = syntax.keywords().findAny().isEmpty();
    flag("unrepeatable", plain && Idempotence.refusal(bare, false).isPresent());
    flag("cursor", leaves(syntax).anyMatch(leaf -> is(leaf, Role.CURSOR)));
    specs.forEach(spec -> countOperands(spec.syntax()));
    keys();
    if (specs.stream().anyMatch(spec -> spec.has("blocking"))) {
      blockTime(leaves(syntax).toList());
    }
    refusal(bare);
    if (needsOptions) {
      fields.add(
          operands.entrySet().stream()
              .map(option -> " " + option.getKey() + " " + option.getValue())
              .collect(joining("", "options " + firstOption(), "")));
    }
    return Stream.concat(Stream.of(name), fields.stream()).collect(joining("\t"));
  }

  private void keys() {
    CATALOG.stream()
        .filter(block -> block.heading().replaceAll(" \\S+=\\S+", "").equals(name))
        .flatMap(block -> block.lines().stream())
        .filter(line -> line.startsWith("keys "))
        .forEach(line -> keys(line.split("[ =]", -1)));
  }

  /** Takes a line such as {@code keys index=1 range=-1,2,0}, cut at spaces and equals signs. */
  private void keys(String[] spec) {
    if (spec[1].equals("unknown")) {
      List<Syntax> leaves = leaves(specs.get(0).syntax()).toList();
      for (int i = 1; i < leaves.size(); i++) {
        if (leaves.get(i - 1) instanceof Syntax.Keyword keyword && is(leaves.get(i), Role.KEY)) {
          fields.add("keys " + after(keyword.text()) + " 0 1 1");
        }
      }
      return;
    }
    String start = spec[1].equals("index") ? spec[2] : after(spec[2].split(",", -1)[0]);
    String[] numbers = spec[4].split(",", -1);
    if (spec[3].equals("keynum")) {
      if (!spec[4].startsWith("0,1,")) {
        throw new IllegalStateException(name + "'s keys do not follow their count");
      }
      fields.add("counted " + start + " 0 " + numbers[2] + " 1");
      return;
    }
    if (spec[1].equals("keyword") && numbers[0].equals("-1")) {
      operands.put(start, -1);
    }
    String share = numbers[2].equals("0") ? "1" : numbers[2];
    fields.add(String.join(" ", "keys", start, numbers[0], numbers[1], share));
  }

  private void blockTime(List<Syntax> leaves) {
    int at = 0;
    while (!is(leaves.get(at), Role.BLOCK_S) && !is(leaves.get(at), Role.BLOCK_MS)) {
      at++;
    }
    String position = at == leaves.size() - 1 ? "-1" : Integer.toString(at + 1);
    if (at > 0
        && leaves.get(at - 1) instanceof Syntax.Keyword keyword
        && keyword.text().equals("BLOCK")) {
      position = after("BLOCK");
    }
    fields.add("blocks " + position + (is(leaves.get(at), Role.BLOCK_S) ? " s" : " ms"));
  }

  private void refusal(Match bare) {
    Optional<String> always = SharedConnection.refusal(bare).map(Problem::message);
    if (always.isPresent()) {
      String advice =
          ADVICE.entrySet().stream()
              .filter(entry -> List.of(entry.getKey().split(" ", -1)).contains(name))
              .map(Map.Entry::getValue)
              .collect(joining());
      fields.add("refused " + always.get() + advice);
    } else if (SharedConnection.subscribes(bare)) {
      fields.add(
          "refused "
              + name
              + " would take over the connection that every caller shares. Put it in"
              + " the @RedisCommand of a method that takes a listener.");
    } else if (name.equals("WAIT") || name.equals("WAITAOF")) {
      fields.add(
          "refused "
              + name
              + " covers only the writes of its own connection, so alone it proves"
              + " nothing. List it after the write in one @RedisCommand with atomic = false.");
    } else if (SharedConnection.refusal(match(List.of(new Word.Any()))).isPresent()) {
      refusedPairs();
    }
  }

  /** Finds out which two options the processor refuses together. */
  private void refusedPairs() {
    List<String> keywords =
        specs.stream().flatMap(spec -> spec.syntax().keywords()).distinct().sorted().toList();
    for (int i = 0; i < keywords.size(); i++) {
      for (String other : keywords.subList(i + 1, keywords.size())) {
        List<String> words = new ArrayList<>(Collections.nCopies(firstOption() - 1, "1"));
        for (String keyword : List.of(keywords.get(i), other)) {
          words.add(keyword);
          words.addAll(Collections.nCopies(operands.getOrDefault(keyword, 0), "1"));
        }
        Optional<Problem> problem =
            SharedConnection.refusal(match(words.stream().map(Word.Literal::new).toList()));
        if (problem.isPresent()) {
          fields.add("refused " + problem.get().message());
          fields.add("if " + after(keywords.get(i)) + " " + other);
        }
      }
    }
    if (fields.stream().noneMatch(field -> field.startsWith("if "))) {
      throw new IllegalStateException(name + " is refused by a rule that the table cannot express");
    }
  }

  private void countOperands(Syntax node) {
    String keyword = null;
    for (Syntax child : node instanceof Syntax.Sequence ? node.children() : List.<Syntax>of()) {
      if (!(child instanceof Syntax.Value)) {
        Syntax plain = child instanceof Syntax.Since since ? since.body() : child;
        keyword = plain instanceof Syntax.Keyword word ? word.text() : null;
        if (keyword != null) {
          operands.remove(keyword);
        }
      } else if (keyword != null) {
        operands.merge(keyword, 1, Integer::sum);
      }
    }
    node.children().forEach(this::countOperands);
  }

  private int firstOption() {
    return 1
        + (int)
            specs.get(0).syntax().children().stream()
                .takeWhile(child -> child instanceof Syntax.Value || child instanceof Syntax.Choice)
                .count();
  }

  private String after(String keyword) {
    needsOptions = true;
    return keyword;
  }

  private void flag(String field, boolean holds) {
    if (holds) {
      fields.add(field);
    }
  }

  private Match match(List<? extends Word> arguments) {
    Stream<Word> start = Stream.of(name.split(" ", -1)).map(Word.Literal::new);
    return CommandChecker.standard().match(Stream.concat(start, arguments.stream()).toList());
  }

  private static Stream<Syntax> leaves(Syntax node) {
    return node instanceof Syntax.Keyword || node instanceof Syntax.Value
        ? Stream.of(node)
        : node.children().stream().flatMap(TableWriter::leaves);
  }

  private static boolean is(Syntax leaf, Role role) {
    return leaf instanceof Syntax.Value value && value.role() == role;
  }
}

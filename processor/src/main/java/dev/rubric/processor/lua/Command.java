package dev.rubric.processor.lua;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.grammar.Hint;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.Value.Numeral;
import dev.rubric.processor.lua.Value.Text;
import dev.rubric.processor.lua.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A call, read against the catalog. Its words and the match's have the same indexes. */
record Command(Call call, Match match) {
  /** Beyond this, servers differ in how they spell a number. */
  private static final double MAX_PLAIN_NUMBER = 1e15;

  static Command of(Call call, Program program, CommandChecker checker) {
    List<Word> words = new ArrayList<>();
    for (Node node : call.words()) {
      boolean expands = words.size() == call.words().size() - 1 && program.mayExpand(node);
      words.add(expands ? new Word.Any() : word(program.valueOf(node), words.size()));
    }
    return new Command(call, checker.matchInScript(words));
  }

  private static Word word(Value value, int index) {
    if (value instanceof Text text) {
      return new Word.Literal(text.text());
    }
    if (value instanceof Numeral numeral && Math.abs(numeral.number()) < MAX_PLAIN_NUMBER) {
      double number = numeral.number();
      return new Word.Literal(
          numeral.isWhole() ? Long.toString((long) number) : Double.toString(number));
    }
    String name =
        value instanceof Input input && input.index() != null
            ? input.table() + "[" + input.index() + "]"
            : "argument " + index;
    return new Word.Hole(name, Hint.UNKNOWN);
  }

  int line() {
    return call.node().line();
  }

  /** Returns whether the server takes it as a write when a script calls it. */
  boolean writes() {
    return match.command().filter(c -> c.has("write") || c.has("may_replicate")).isPresent();
  }

  /** Returns the words that are keys, or that start with one. */
  List<Node> keys() {
    return match.command().map(spec -> keys(spec, false)).orElse(List.of());
  }

  /** Also returns the words that would be keys if what cannot be seen made them so. */
  List<Node> possibleKeys() {
    return match.command().map(spec -> keys(spec, spec.has("movablekeys"))).orElse(List.of());
  }

  private List<Node> keys(CommandSpec spec, boolean includeUnplaced) {
    return IntStream.range(spec.nameLength(), call.words().size())
        .filter(
            index ->
                match.role(index) == Role.KEY
                    || (includeUnplaced && isUnplaced(index))
                    || (isUnplaced(index)
                        && spec.keys().stream().anyMatch(keys -> keys.covers(index, index + 2))))
        .mapToObj(call.words()::get)
        .toList();
  }

  private boolean isUnplaced(int index) {
    return match.role(index) == Role.UNKNOWN || match.words().get(index) instanceof Word.Any;
  }
}

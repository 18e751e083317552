package dev.rubric.processor.lua;

import dev.rubric.processor.grammar.Idempotence;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Scripting;
import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds a command that makes a second run of a script differ from the first. Scripts are how people
 * make a write safe to repeat, so one that a condition may guard or another write may undo is
 * believed.
 */
final class Resends {
  private static final int ANY_KEY = 0;
  private static final List<String> UNDO_NOTHING =
      Library.words("EXPIRE PEXPIRE EXPIREAT PEXPIREAT LTRIM XTRIM PUBLISH SPUBLISH");

  private final Program program;
  private final Flow flow;
  private final List<Command> commands;
  private final Map<Integer, Set<String>> writersByKey = new HashMap<>();
  private final Set<String> writers = new HashSet<>();

  Resends(Program program, Flow flow, List<Command> commands) {
    this.program = program;
    this.flow = flow;
    this.commands = commands;
    for (Command command : commands) {
      String name = command.match().name();
      if (!Scripting.keepsReadOnly(command.match()) && !UNDO_NOTHING.contains(name)) {
        writers.add(name);
        for (int key : keyIndexes(command)) {
          writersByKey.computeIfAbsent(key, index -> new HashSet<>()).add(name);
        }
      }
    }
  }

  Optional<Command> firstUnsafe(boolean resultUsed) {
    return commands.stream()
        .filter(command -> flow.of(command.call().node()) == Reach.ALWAYS)
        .filter(command -> !command.call().caught())
        .filter(command -> command.match().forms().stream().noneMatch(Match.Form::open))
        .filter(c -> Idempotence.refusal(c.match(), resultUsed && isReturned(c)).isPresent())
        .filter(command -> !mayBeUndone(command))
        .findFirst();
  }

  private static boolean isReturned(Command command) {
    return command.call().node().leads(Kind.RETURN);
  }

  private boolean mayBeUndone(Command command) {
    Set<String> others = new HashSet<>(writersByKey.getOrDefault(ANY_KEY, Set.of()));
    for (int key : keyIndexes(command)) {
      others.addAll(key == ANY_KEY ? writers : writersByKey.getOrDefault(key, Set.of()));
    }
    others.remove(command.match().name());
    return !others.isEmpty() && !command.possibleKeys().isEmpty();
  }

  private List<Integer> keyIndexes(Command command) {
    List<Integer> indexes = command.possibleKeys().stream().map(this::keyIndex).toList();
    return indexes.isEmpty() ? List.of(ANY_KEY) : indexes;
  }

  private int keyIndex(Node key) {
    return program.valueOf(key) instanceof Input input && input.isKey() && input.index() != null
        ? input.index()
        : ANY_KEY;
  }
}

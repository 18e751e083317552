package dev.rubric.processor.lua;

import dev.rubric.processor.grammar.Caching;
import dev.rubric.processor.grammar.Scripting;
import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.syntax.Node;
import java.util.List;
import java.util.Optional;

/**
 * Proves that a script only reads, and that tracking its keys covers all that it reads. A wrong yes
 * would run a write twice or serve a stale result, so whatever is not known counts against it.
 */
record Reads(Program program, List<Command> commands, Escapes escapes, Findings findings) {
  Optional<String> whyNotReadOnly() {
    return commands.stream()
        .filter(command -> !Scripting.keepsReadOnly(command.match()))
        .findFirst()
        .map(command -> calls(command) + ", which may write")
        .or(escapes::hiddenCalls);
  }

  Optional<String> whyNotTracked(boolean keysMayChange) {
    return commands.stream()
        .flatMap(command -> whyNotTracked(command, keysMayChange).stream())
        .findFirst()
        .or(escapes::hiddenCalls)
        .or(escapes::varyingValues);
  }

  private Optional<String> whyNotTracked(Command command, boolean keysMayChange) {
    if (Caching.refusal(command.match()).isPresent()) {
      return Optional.of(calls(command) + ", whose reply may change without an invalidation");
    }
    if (!command.possibleKeys().stream().allMatch(this::isDeclared)) {
      return Optional.of(calls(command) + " with a key that does not come straight from KEYS");
    }
    return keysMayChange
        ? Optional.of("it changes KEYS, or hands the whole table to other code")
        : Optional.empty();
  }

  private boolean isDeclared(Node key) {
    return program.valueOf(key) instanceof Input input && input.isKey();
  }

  private String calls(Command command) {
    String name = command.match().name();
    return "it calls "
        + (name.isEmpty() ? "an unknown command" : name)
        + findings.at(command.line());
  }
}

package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import java.util.Optional;

/**
 * A word's place in the grammar.
 *
 * @param member which word of a spread's group; otherwise 0
 * @param name the keyword, or the grammar's name for the value
 */
record Binding(Token token, int member, String name, Role role) {
  Word word() {
    return token.members().get(member);
  }

  String describe(String command) {
    return "the " + name + " of " + command;
  }

  Optional<Problem> problem(Problem.Kind kind, String message) {
    return Optional.of(Problem.error(kind, token.index(), message));
  }
}

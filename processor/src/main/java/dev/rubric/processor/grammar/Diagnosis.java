package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.grammar.Problem.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says in the user's terms why a parse got stuck. */
record Diagnosis(CommandSpec command, Trail trail) {
  Problem of(Stuck stuck) {
    Token token = trail.peek();
    return switch (stuck.reason) {
      case UNEXPECTED, MISSING_OPTION ->
          token == null ? missing(stuck) : unexpected(token, stuck.wanted);
      case LEFT_OVER -> leftOver(trail.rest().get(0));
      case BROKEN_GROUP -> brokenGroup(token, stuck.wanted.children().get(0));
      case UNEVEN_HALVES ->
          withUsage(Kind.BROKEN_PAIRS, null, "needs all the keys, then one id for each.");
      case WRONG_COUNT -> wrongCount(token);
    };
  }

  /** The keyword that a token was probably meant to be. */
  Optional<String> meant(Token token) {
    return token.text() == null || isKeyword(token)
        ? Optional.empty()
        : Spelling.closest(token.text(), trail.keywordsAt(token));
  }

  private Problem leftOver(Token token) {
    Problem problem = unexpected(token, null);
    return command.has("ignores_rest")
        ? problem.asWarning("The server may ignore a word: ")
        : problem;
  }

  private Problem missing(Stuck stuck) {
    return stuck.reason == Stuck.Reason.MISSING_OPTION
        ? withUsage(Kind.MISSING_OPTION, null, "needs " + stuck.wanted + ".")
        : withUsage(Kind.WRONG_ARITY, null, "lacks " + stuck.wanted + " at the end.");
  }

  Problem unexpected(Token token, @Nullable Syntax wanted) {
    Set<String> keywords = trail.keywordsAt(token);
    Syntax.Value declined = trail.declined.get(token.index());
    if (token.isSpread() && (keywords.isEmpty() || wanted instanceof Syntax.Value)) {
      return withUsage(Kind.MISPLACED_SPREAD, token, "takes no list where " + token + " stands.");
    }
    if (isKeyword(token)) {
      return withUsage(Kind.MISPLACED_OPTION, token, "does not take " + token + " at this place.");
    }
    if (declined != null && meant(token).isEmpty()) {
      Binding binding = new Binding(token, 0, declined.name(), declined.role());
      Optional<Problem> problem = ValueCheck.literal(command.name(), binding);
      if (problem.isPresent()) {
        return problem.get();
      }
    }
    if (keywords.isEmpty()) {
      return withUsage(Kind.WRONG_ARITY, token, "takes nothing where " + token + " stands.");
    }
    if (token.text() == null) {
      return Problem.error(
          Kind.VALUE_AS_KEYWORD,
          token.index(),
          "%s stands where %s reads a keyword (%s). Write the keyword out, or pass an enum of them. Usage: %s"
              .formatted(token, command.name(), String.join(", ", keywords), command.usage()));
    }
    String found = "has no option " + token + ".";
    return meant(token).isEmpty()
        ? withUsage(Kind.UNKNOWN_OPTION, token, found)
        : Problem.error(
            Kind.UNKNOWN_OPTION,
            token.index(),
            command.name() + " " + found + Spelling.didYouMean(token.text(), keywords));
  }

  private Problem brokenGroup(@Nullable Token token, Syntax group) {
    return withUsage(
        Kind.BROKEN_PAIRS,
        token,
        "takes whole groups of (%s), but %s."
            .formatted(
                group, token == null ? "the last is cut short" : token + " does not line up"));
  }

  private Problem wrongCount(@Nullable Token next) {
    List<Binding> counts = trail.bindings.stream().filter(b -> b.role() == Role.COUNT).toList();
    Binding count = counts.get(counts.size() - 1);
    String fix =
        next != null && next.word() instanceof Word.Spread spread
            ? "Write <#%s> and that one spread after it.".formatted(spread.name())
            : "Write their number, or <#name> before a spread <name...>.";
    return withUsage(
        Kind.WRONG_COUNT,
        count.token(),
        "needs %s to say how many follow, which %s does not. %s"
            .formatted(count.name(), count.token(), fix));
  }

  private boolean isKeyword(Token token) {
    return command.syntax().keywords().anyMatch(keyword -> keyword.equals(token.text()));
  }

  private Problem withUsage(Kind kind, @Nullable Token token, String finding) {
    List<Binding> read = trail.bindings;
    int last = read.isEmpty() ? 0 : read.get(read.size() - 1).token().index();
    return Problem.error(
        kind,
        token == null ? last : token.index(),
        command.name() + " " + finding + " Usage: " + command.usage());
  }
}

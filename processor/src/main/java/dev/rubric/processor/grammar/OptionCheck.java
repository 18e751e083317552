package dev.rubric.processor.grammar;

import static java.util.stream.Collectors.joining;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Rule;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.catalog.Version;
import dev.rubric.processor.grammar.Problem.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Checks the options of one form against each other and against the target server. */
final class OptionCheck {
  private final CommandSpec command;
  private final Target target;
  private final Trail trail;
  private final Map<String, Token> given = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  OptionCheck(CommandSpec command, Target target, Trail trail) {
    this.command = command;
    this.target = target;
    this.trail = trail;
    for (Binding binding : trail.bindings) {
      if (binding.role() == Role.KEYWORD) {
        given.putIfAbsent(binding.name().isEmpty() ? "''" : binding.name(), binding.token());
      } else if (binding.token().text() != null) {
        given.putIfAbsent(binding.name() + "=" + binding.token().text(), binding.token());
      }
    }
  }

  /** The bindings, with the roles that the given options lend them. */
  List<Binding> bindings() {
    Map<String, Role> roles = new HashMap<>();
    for (Rule rule : command.rules()) {
      if (rule instanceof Rule.Retypes retypes && given.containsKey(rule.keyword())) {
        for (Syntax.Value value : retypes.values()) {
          roles.put(value.name(), value.role());
        }
      }
    }
    return trail.bindings.stream()
        .map(
            b ->
                new Binding(
                    b.token(), b.member(), b.name(), roles.getOrDefault(b.name(), b.role())))
        .toList();
  }

  /** What is wrong. Unless every word was read, an option that seems missing may yet come. */
  List<Problem> problems(boolean complete) {
    trail.versions.forEach((token, since) -> requireVersion(token, token.toString(), since));
    for (Trail.Again again : trail.repeated) {
      if (command.has("once") || !Objects.equals(again.first().text(), again.second().text())) {
        conflict(again.first(), again.second());
      }
    }
    for (Rule rule : command.rules()) {
      Token token = given.get(rule.keyword());
      if (token != null && (complete || !(rule instanceof Rule.Needs))) {
        apply(rule, token);
      }
    }
    return problems;
  }

  private void apply(Rule rule, Token token) {
    if (rule instanceof Rule.Conflicts conflicts) {
      present(conflicts.others()).forEach(other -> conflict(token, other));
    } else if (rule instanceof Rule.Needs needs && present(needs.others()).isEmpty()) {
      String others =
          needs.others().stream().filter(other -> !other.contains("=")).collect(joining(" or "));
      add(Kind.MISSING_OPTION, token, "takes %s only with %s. Add that.".formatted(token, others));
    } else if (rule instanceof Rule.Joins joins && given.containsKey(joins.other())) {
      requireVersion(token, token + " with " + joins.other(), joins.since());
    } else if (rule instanceof Rule.LowerCase lower
        && !lower.keyword().toLowerCase(Locale.ROOT).equals(token.spelling())) {
      requireVersion(token, token + " in capitals", lower.until());
    } else if (rule instanceof Rule.Single single
        && trail.bindings.stream()
                .filter(b -> b.name().equals(single.name()) && b.member() == 0)
                .count()
            > 1) {
      add(Kind.WRONG_ARITY, token, "takes only one %s with %s.".formatted(single.name(), token));
    }
  }

  private List<Token> present(List<String> keywords) {
    return keywords.stream().filter(given::containsKey).map(given::get).toList();
  }

  private void conflict(Token one, Token other) {
    Problem problem =
        Problem.error(
            Kind.CONFLICTING_OPTIONS,
            Math.max(one.index(), other.index()),
            "%s cannot take both %s and %s. Remove one.".formatted(command.name(), one, other));
    // Two enums may never be given these constants together.
    boolean avoidable = one.constants().size() > 1 && other.constants().size() > 1;
    boolean overlooked =
        command.rules().stream()
            .anyMatch(
                rule ->
                    rule instanceof Rule.Overlooks overlooks
                        && rule.keyword().equals(one.text())
                        && overlooks.others().contains(other.text()));
    problems.add(avoidable || overlooked ? problem.asWarning("") : problem);
  }

  private void requireVersion(Token token, String what, Version since) {
    if (!target.has(since)) {
      problems.add(
          Availability.tooNew(
              token.index(), command.name() + "'s " + what, command, since, target));
    }
  }

  private void add(Kind kind, Token token, String finding) {
    problems.add(Problem.error(kind, token.index(), command.name() + " " + finding));
  }
}

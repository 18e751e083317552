package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.grammar.Problem.Kind;
import dev.rubric.processor.grammar.Variants.Clauses;
import dev.rubric.processor.grammar.Variants.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads each form of a command against one definition, and joins the results. */
final class Verdict {
  private record Outcome(Variant variant, Reading reading) {}

  private record Site(Kind kind, int word) {}

  private final FormReader reader;
  private final List<Word> words;
  private final List<Outcome> outcomes = new ArrayList<>();
  private final Map<Site, Problem> problems = new LinkedHashMap<>();

  private Verdict(FormReader reader, List<Word> words) {
    this.reader = reader;
    this.words = Word.flatten(words);

    for (Variant variant : Variants.of(words, reader.command())) {
      outcomes.add(new Outcome(variant, reader.read(variant.tokens())));
    }
  }

  static Match of(FormReader reader, List<Word> words) {
    return new Verdict(reader, words).match();
  }

  private Match match() {
    List<Match.Form> valid = new ArrayList<>();
    Map<Integer, Set<String>> reserved = new HashMap<>();
    boolean anyProblem = false;
    for (Outcome outcome : outcomes) {
      Reading reading = outcome.reading();
      anyProblem |= !reading.problems().isEmpty();
      if (reading.isValid()) {
        valid.add(form(outcome));
        reading
            .reserved()
            .forEach(
                (i, set) -> reserved.computeIfAbsent(i, k -> new LinkedHashSet<>()).addAll(set));
      }
    }
    if (anyProblem) {
      weighProblems(valid.isEmpty());
    }
    List<List<Role>> roles = roles();
    List<Problem> byWord = new ArrayList<>(problems.values());
    byWord.sort(Comparator.comparingInt(Problem::word));
    return new Match(
        reader.command(),
        words,
        roles,
        reserved,
        valid.isEmpty() ? outcomes.stream().map(Verdict::form).toList() : List.copyOf(valid),
        List.copyOf(byWord));
  }

  /** A fault that only some choices of optional clauses have is one that the caller can avoid. */
  private void weighProblems(boolean noneValid) {
    Set<Kind> withAll = new HashSet<>();
    for (Outcome outcome : outcomes) {
      if (outcome.variant().clauses() == Clauses.ALL) {
        outcome.reading().problems().forEach(problem -> withAll.add(problem.kind()));
      }
    }
    boolean hasClauses = outcomes.stream().anyMatch(o -> o.variant().clauses() == Clauses.ALL);
    for (Outcome outcome : outcomes) {
      Clauses clauses = outcome.variant().clauses();
      for (Problem problem : outcome.reading().problems()) {
        boolean unavoidable =
            noneValid
                || !hasClauses
                || problem.kind() == Kind.VALUE_AS_KEYWORD
                || (clauses != Clauses.ALL && withAll.contains(problem.kind()));
        add(unavoidable ? problem : problem.asWarning(preface(clauses)));
      }
    }
  }

  private static String preface(Clauses clauses) {
    return switch (clauses) {
      case NONE -> "When the optional clauses are left out: ";
      case ONE -> "When only one optional clause is sent: ";
      case ALL -> "When all optional clauses are sent: ";
    };
  }

  private void add(Problem problem) {
    problems.merge(
        new Site(problem.kind(), problem.word()),
        problem,
        (known, next) -> known.certain() || !next.certain() ? known : next);
  }

  /** Takes each word's role from the first valid form that has the word, or else from any. */
  private List<List<Role>> roles() {
    List<List<Role>> roles = new ArrayList<>();
    for (int index = 0; index < words.size(); index++) {
      Role role = index < reader.command().nameLength() ? Role.COMMAND : Role.UNKNOWN;
      int width = Token.of(index, words.get(index)).members().size();
      roles.add(new ArrayList<>(Collections.nCopies(width, role)));
    }
    for (boolean valid : new boolean[] {true, false}) {
      for (Outcome outcome : outcomes) {
        if (outcome.reading().isValid() == valid) {
          outcome.reading().bindings().forEach(binding -> assign(binding, valid, roles));
        }
      }
    }
    return roles;
  }

  private void assign(Binding binding, boolean valid, List<List<Role>> roles) {
    List<Role> group = roles.get(binding.token().index());
    Role known = group.get(binding.member());
    if (known == Role.UNKNOWN) {
      group.set(binding.member(), binding.role());
    } else if (valid && isSentDifferently(binding, known)) {
      add(
          Problem.error(
              Kind.SHIFTING_ARGUMENT,
              binding.token().index(),
              "What %s means to %s depends on an optional clause or an enum. Write a method for each case."
                  .formatted(binding.token(), reader.command().name())));
    }
  }

  /** Routing and units are fixed at compile time, so they must be the same in every form. */
  private static boolean isSentDifferently(Binding binding, Role known) {
    return known.routes() != binding.role().routes()
        || (!known.time().equals(binding.role().time())
            && ValueCheck.holes(binding.word()).stream().anyMatch(hole -> hole.hint().isTime()));
  }

  private static Match.Form form(Outcome outcome) {
    Reading reading = outcome.reading();
    Set<String> names = new HashSet<>();
    for (Binding binding : reading.bindings()) {
      names.add(binding.name());
    }
    return new Match.Form(
        Collections.unmodifiableSet(names), reading.open(), outcome.variant().varied());
  }
}

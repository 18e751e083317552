package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Rule;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.Problem.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks one form against one definition.
 *
 * @param inScript Lua passes everything as text and may compute a keyword, so holes prove less
 */
record FormReader(CommandSpec command, Target target, boolean inScript) {
  private static final int MAX_REPAIRS = 4;

  /** Reads the tokens that follow the command's name. */
  Reading read(List<Token> tokens) {
    Reading reading =
        command.syntax().children().isEmpty()
            ? new Reading(List.of(), Map.of(), List.of(), false)
            : parse(tokens, MAX_REPAIRS);
    List<Problem> problems = new ArrayList<>();
    boolean explained = false;
    for (Problem problem : reading.problems()) {
      explained |= explainsArity(problem);
      problems.add(weigh(problem));
    }
    if (!explained) {
      problems = arity(tokens).map(List::of).orElse(problems);
    }
    return new Reading(
        withFixedKeys(tokens, reading.bindings()), reading.reserved(), problems, reading.open());
  }

  private Reading parse(List<Token> tokens, int repairs) {
    Trail trail = new Trail(tokens);
    Stuck stuck = Parser.parse(command.syntax(), trail).orElse(null);
    OptionCheck options = new OptionCheck(command, target, trail);
    Diagnosis diagnosis = new Diagnosis(command, trail);
    List<Binding> bindings = options.bindings();

    // A misspelt option before a number is read as that number, which then shifts all the rest.
    for (Binding binding : bindings) {
      Token token = binding.token();
      if (ValueCheck.literal(command.name(), binding).isPresent()
          && diagnosis.meant(token).isPresent()) {
        return repair(tokens, token, diagnosis, diagnosis.unexpected(token, null), repairs);
      }
    }
    if (stuck != null && !isOpen(stuck, trail)) {
      Problem problem = diagnosis.of(stuck);
      return despiteUnreadKeyword(tokens, stuck, trail.peek(), problem)
          .orElseGet(() -> repair(tokens, trail.peek(), diagnosis, problem, repairs));
    }

    boolean open = stuck != null;
    List<Problem> problems = options.problems(!open);
    // Options that are out of sight may change a value's role, and a computed keyword its place.
    if (!open) {
      for (Binding binding : bindings) {
        ValueCheck.literal(command.name(), binding)
            .filter(problem -> !followsComputedKeyword(binding, trail))
            .or(() -> inScript ? Optional.empty() : ValueCheck.types(command.name(), binding))
            .ifPresent(problems::add);
      }
    }
    return new Reading(bindings, reserved(bindings, trail), problems, open);
  }

  /** The form with a warning, if its only fault is a word that the server never looks at. */
  private Optional<Reading> despiteUnreadKeyword(
      List<Token> tokens, Stuck stuck, @Nullable Token fault, Problem problem) {
    if (fault == null
        || fault.text() == null
        || !(stuck.wanted instanceof Syntax.Keyword keyword)
        || !command.rules().contains(new Rule.Unread(keyword.text()))) {
      return Optional.empty();
    }
    List<Token> mended = new ArrayList<>(tokens);
    mended.set(tokens.indexOf(fault), fault.reading(keyword.text()));
    return Optional.of(parse(mended, 0))
        .filter(Reading::isValid)
        .map(
            read ->
                new Reading(
                    read.bindings(), read.reserved(), List.of(problem.asWarning("")), read.open()));
  }

  /** Reports the fault, and reads on as if it were mended so that later words get their roles. */
  private Reading repair(
      List<Token> tokens,
      @Nullable Token fault,
      Diagnosis diagnosis,
      Problem problem,
      int repairs) {
    List<Binding> bindings = diagnosis.trail().bindings;
    if (fault != null && repairs > 0 && problem.word() == fault.index()) {
      List<Token> mended = new ArrayList<>(tokens);
      int place = mended.indexOf(fault);
      mended.remove(place);
      diagnosis.meant(fault).ifPresent(meant -> mended.add(place, fault.reading(meant)));
      bindings = parse(mended, repairs - 1).bindings();
    }
    return new Reading(bindings, Map.of(), List.of(problem), false);
  }

  /** Whether words that cannot be seen may yet make the command right. */
  private boolean isOpen(Stuck stuck, Trail trail) {
    Token next = trail.peek();
    if (next != null && next.isAny()) {
      return true;
    }
    if (!inScript) {
      return false;
    }
    return (next != null && (next.isSpread() || mayBeKeyword(next, trail)))
        || trail.bindings.stream()
            .anyMatch(
                b ->
                    mayBeKeyword(b.token(), trail)
                        || (b.role() == Role.COUNT && b.token().text() == null)
                        || (b.token().isSpread() && stuck.reason != Stuck.Reason.LEFT_OVER));
  }

  private boolean followsComputedKeyword(Binding binding, Trail trail) {
    return inScript
        && trail.bindings.stream()
            .map(Binding::token)
            .anyMatch(t -> t.index() < binding.token().index() && mayBeKeyword(t, trail));
  }

  private static boolean mayBeKeyword(Token token, Trail trail) {
    return token.text() == null && !trail.keywordsAt(token).isEmpty();
  }

  private static Map<Integer, Set<String>> reserved(List<Binding> bindings, Trail trail) {
    Map<Integer, Set<String>> reserved = new HashMap<>();
    for (Binding binding : bindings) {
      Token token = binding.token();
      if (mayBeKeyword(token, trail) && ValueCheck.maySpellWord(binding.word())) {
        reserved.put(token.index(), trail.keywordsAt(token));
      }
    }
    return reserved;
  }

  private Optional<Problem> arity(List<Token> tokens) {
    int given = 0;
    for (Token token : tokens) {
      given += token.isSpread() || token.isAny() ? 0 : 1;
    }
    int wanted = Math.abs(command.arity()) - command.nameLength();
    boolean exact = command.arity() > 0;
    if (!(given < wanted && given == tokens.size()) && !(exact && given > wanted)) {
      return Optional.empty();
    }
    return Optional.of(
        Problem.error(
            Kind.WRONG_ARITY,
            given > wanted ? tokens.get(Math.max(wanted, 0)).index() : 0,
            command.name()
                + " takes "
                + (exact ? "" : "at least ")
                + wanted
                + (wanted == 1 ? " argument" : " arguments")
                + ", not "
                + given
                + ". Usage: "
                + command.usage()));
  }

  private boolean explainsArity(Problem problem) {
    return problem.kind() == Kind.MISSING_OPTION && command.hasExactGrammar();
  }

  private Problem weigh(Problem problem) {
    boolean certain =
        command.hasExactGrammar()
            || problem.kind() == Kind.NOT_ON_SERVER
            || problem.kind() == Kind.MISSING_UNIT
            || (problem.kind() == Kind.VALUE_AS_KEYWORD && !command.has("module"));
    return certain ? problem : problem.asWarning("");
  }

  /** Modules often leave keys out of their grammar, but must state them for Cluster. */
  private List<Binding> withFixedKeys(List<Token> tokens, List<Binding> bindings) {
    if (!command.has("module") && !command.syntax().children().isEmpty()) {
      return bindings;
    }
    List<Binding> all = new ArrayList<>(bindings);
    int size = command.nameLength() + tokens.stream().mapToInt(t -> t.members().size()).sum();
    int position = command.nameLength();
    for (Token token : tokens) {
      for (int member = 0; member < token.members().size(); member++) {
        int at = position++;
        if (!token.isAny() && command.keys().stream().anyMatch(keys -> keys.covers(at, size))) {
          int place = member;
          all.removeIf(known -> known.token().index() == token.index() && known.member() == place);
          all.add(new Binding(token, member, "key", Role.KEY));
        }
      }
    }
    return all;
  }
}

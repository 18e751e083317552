package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.CommandSpec;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.Problem.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Matches a command's words against a catalog. Safe to share. */
public record CommandChecker(Catalog catalog, Target target) {
  /** Checks against the bundled catalog, for the newest Redis or Valkey. */
  public static CommandChecker standard() {
    return new CommandChecker(Catalog.bundled(), Target.ANY);
  }

  /** Matches a template, in which no hole but an enum may be a keyword. */
  public Match match(List<? extends Word> words) {
    return match(List.copyOf(words), false);
  }

  /**
   * Matches the arguments of {@code redis.call}. There a hole may be a keyword, a count or the
   * command itself, and its hint is ignored, so only what the literals prove is reported.
   */
  public Match matchInScript(List<? extends Word> words) {
    return match(List.copyOf(words), true);
  }

  private Match match(List<Word> words, boolean inScript) {
    if (words.isEmpty()) {
      return unknown(words, Kind.UNKNOWN_COMMAND, 0, "There is no command. Start with its name.");
    }
    String name = "";
    for (int index = 0; ; index++) {
      if (!(words.get(index) instanceof Word.Literal word)) {
        String message = words.get(index) + " cannot name a command. Write the name out.";
        return inScript
            ? Match.unknown(words, List.of())
            : unknown(words, Kind.VALUE_AS_KEYWORD, index, message);
      }
      List<CommandSpec> specs =
          word.text().contains(" ") ? List.of() : catalog.find(name + word.text());
      if (specs.isEmpty()) {
        return unknownName(words, index, name, word);
      }
      if (!specs.get(0).has("container") || index + 1 == words.size()) {
        return best(specs, words, inScript);
      }
      name = specs.get(0).name() + " ";
    }
  }

  /** The match of a definition that accepts the words, or else of the one that got furthest. */
  private Match best(List<CommandSpec> specs, List<Word> words, boolean inScript) {
    Match best = null;
    for (CommandSpec spec : specs) {
      if (target.runs(spec) && (best == null || !best.problems().isEmpty())) {
        Match match = against(spec, words, inScript);
        best = best == null || progress(match) > progress(best) ? match : best;
      }
    }
    if (best == null) {
      CommandSpec spec = specs.get(0);
      return against(spec, words, inScript)
          .withProblems(List.of(Availability.otherProduct(0, spec.name(), spec, target)));
    }
    return best.isValid() ? best : onOtherProduct(best, specs, words, inScript).orElse(best);
  }

  private Match against(CommandSpec spec, List<Word> words, boolean inScript) {
    Match match = Verdict.of(new FormReader(spec, target, inScript), words);
    if (spec.has("container") && !match.isValid()) {
      String message = spec.name() + " needs a subcommand: " + list(spec.name() + " ");
      return match.withProblems(List.of(Problem.error(Kind.UNKNOWN_SUBCOMMAND, 0, message)));
    }
    return target.has(spec.since())
        ? match
        : match.withProblems(
            List.of(Availability.tooNew(0, spec.name(), spec, spec.since(), target)));
  }

  private Optional<Match> onOtherProduct(
      Match failed, List<CommandSpec> specs, List<Word> words, boolean inScript) {
    Problem first = failed.problems().stream().filter(Problem::certain).findFirst().orElse(null);
    if (first == null || first.kind() == Kind.NOT_ON_SERVER) {
      return Optional.empty();
    }
    String what = failed.name() + " with " + failed.words().get(first.word()) + " at this place";
    return specs.stream()
        .filter(spec -> !target.runs(spec))
        .filter(spec -> Verdict.of(new FormReader(spec, Target.ANY, inScript), words).isValid())
        .findFirst()
        .map(spec -> Availability.otherProduct(first.word(), what, spec, target))
        .map(problem -> failed.withProblems(List.of(problem)));
  }

  private static int progress(Match match) {
    return match.problems().stream()
        .filter(Problem::certain)
        .mapToInt(Problem::word)
        .min()
        .orElse(Integer.MAX_VALUE - match.problems().size());
  }

  private Match unknownName(List<Word> words, int index, String container, Word.Literal word) {
    String suggestion = Spelling.didYouMean(word.text(), namesUnder(container));
    if (index > 0) {
      String advice = suggestion.isEmpty() ? " It has " + list(container) : suggestion;
      return unknown(
          words,
          Kind.UNKNOWN_SUBCOMMAND,
          index,
          container + "has no subcommand " + word + "." + advice);
    }
    String advice =
        suggestion.isEmpty()
            ? " For a module's command, add your server's catalog with -Arubric.catalog=FILE."
            : suggestion;
    return unknown(words, Kind.UNKNOWN_COMMAND, 0, word + " is no known command." + advice);
  }

  private String list(String container) {
    return String.join(", ", namesUnder(container)) + ".";
  }

  private List<String> namesUnder(String container) {
    List<String> names = new ArrayList<>();
    for (String name : catalog.names()) {
      if (name.startsWith(container) && name.indexOf(' ', container.length()) < 0) {
        names.add(name.substring(container.length()));
      }
    }
    return names;
  }

  private static Match unknown(List<Word> words, Kind kind, int index, String message) {
    return Match.unknown(words, List.of(Problem.error(kind, index, message)));
  }
}

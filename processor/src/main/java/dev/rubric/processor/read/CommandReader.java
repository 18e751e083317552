package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code RedisCommand}. */
final class CommandReader {
  private final Context context;
  private final Report report;
  private final ArgumentReader arguments;
  private final ResultReader results;

  CommandReader(Context context, ArgumentReader arguments, ResultReader results) {
    this.context = context;
    this.report = context.report();
    this.arguments = arguments;
    this.results = results;
  }

  Optional<Call> read(Annotation annotation, List<Templates.Parsed> templates) {
    if (templates.isEmpty()) {
      throw new Refusal(Tag.MISSING_COMMAND, "@RedisCommand lists no command. Add one.");
    }
    boolean unchecked = annotation.get("unchecked", Boolean.class).orElse(false);
    List<Command> commands = new ArrayList<>();
    for (int i = 0; i < templates.size(); i++) {
      Templates.Parsed each = templates.get(i);
      ValueType target = results.likelyTarget(i, templates.size());
      arguments
          .read(each.template().terms(), each.site())
          .flatMap(words -> match(withImpliedFields(words, target), each.site(), unchecked))
          .ifPresent(commands::add);
    }
    if (commands.size() < templates.size()) {
      return Optional.empty();
    }
    List<Optional<ValueType>> targets = results.targets(commands);
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < commands.size(); i++) {
      Command command = commands.get(i);
      Optional<ValueType> target = targets.get(i);
      if (i > 0) {
        steps.add(new Step.Then(command.name()));
      }
      report.attempt(command.site(), () -> steps(command, target)).ifPresent(steps::addAll);
    }
    return Optional.of(new Call.Commands(commands, targets, steps, results.ofCommands(commands)));
  }

  private List<Argument> withImpliedFields(List<Argument> words, ValueType target) {
    if (words.size() != 2 || !name(words).equals("HMGET")) {
      return words;
    }
    return Stream.concat(
            words.stream(), FieldReads.impliedFields(target, context.solver()).stream())
        .toList();
  }

  private Optional<Command> match(List<Argument> words, Site site, boolean unchecked) {
    Match match = context.checker().match(GrammarWords.of(words));
    Command command = new Command(name(words), words, match, site);
    if (unchecked && match.command().isEmpty() && !command.name().isEmpty()) {
      return Optional.of(command);
    }
    for (Problem problem : match.problems()) {
      report.add(site, problem.tag(), problem.certain(), problem.message());
    }
    return match.isValid() ? Optional.of(command) : Optional.empty();
  }

  private List<Step> steps(Command command, Optional<ValueType> target) {
    List<Argument> words = command.arguments();
    List<Step> steps =
        new ArrayList<>(Steps.of(words.subList(1, words.size()), 1, command::position));
    EmptySpreads.guard(command, target.isPresent(), context.checker()).ifPresent(steps::add);
    boolean setsHash = command.name().equals("HSET") || command.name().equals("HMSET");
    if (setsHash && hasRecord(words)) {
      steps.add(
          new Step.DeleteNullFields(EmptySpreads.neutralReply(command.name(), true).orElseThrow()));
    }
    target
        .flatMap(type -> FieldReads.byName(command, type, context.solver()))
        .ifPresent(steps::add);
    return steps;
  }

  private static boolean hasRecord(List<Argument> words) {
    return words.stream()
        .anyMatch(
            word ->
                word instanceof Argument.Fields
                    || (word instanceof Argument.Clause clause && hasRecord(clause.arguments())));
  }

  /** Returns the first word in upper case, or nothing if it is not constant. */
  private static String name(List<Argument> words) {
    return !words.isEmpty()
            && GrammarWords.of(words.subList(0, 1)).get(0) instanceof Word.Literal first
        ? first.text().toUpperCase(Locale.ROOT)
        : "";
  }
}

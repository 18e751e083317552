package dev.rubric.processor.check;

import dev.rubric.processor.grammar.Idempotence;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whether a method's commands may run twice. They are judged together: RPUSH may after a DEL of its
 * key, and a GET that is read may not before one.
 */
final class Reruns {
  private Reruns() {}

  static void check(Call.Commands call, Site site, Report report) {
    Set<Word> replaced = new HashSet<>();
    Set<Word> written = new HashSet<>();
    List<Command> commands = call.commands();
    for (int i = 0; i < commands.size(); i++) {
      Command command = commands.get(i);
      List<Word> keys = Keys.of(command);
      boolean used = call.targets().get(i).isPresent();
      boolean startsAfresh = !keys.isEmpty() && replaced.containsAll(keys);
      boolean renamesOwnKey = command.name().equals("RENAME") && written.contains(keys.get(0));
      if (!startsAfresh && !renamesOwnKey) {
        Optional<Problem> refusal = Idempotence.refusal(command.match(), used);
        Policies.report(refusal, site, report);
        if (refusal.isEmpty()) {
          List<Word> inputs = inputs(command, used);
          inputs.removeAll(replaced);
          changedLater(command, inputs, commands.subList(i + 1, commands.size()), site, report);
        }
      }
      replaced.addAll(Keys.replacedBy(command));
      if (!command.match().readOnly()) {
        written.addAll(keys);
      }
    }
  }

  /** Returns the keys whose earlier state shows in the result, or in another key. */
  private static List<Word> inputs(Command command, boolean used) {
    List<Word> keys = Keys.of(command);
    boolean reads = command.match().readOnly();
    if (reads ? !used : keys.size() < 2) {
      return new ArrayList<>();
    }
    keys.removeAll(Keys.replacedBy(command));
    return keys;
  }

  /** A write that replaces the key is certain to show; any other may touch another part of it. */
  private static void changedLater(
      Command reader, List<Word> inputs, List<Command> later, Site site, Report report) {
    for (Command writer : later) {
      if (writer.match().readOnly() || writer.name().contains("EXPIRE")) {
        continue;
      }
      List<Word> replaced = Keys.replacedBy(writer);
      for (Word key : replaced.isEmpty() ? Keys.of(writer) : replaced) {
        if (inputs.contains(key)) {
          report.add(
              site,
              Problem.Kind.NOT_IDEMPOTENT.tag(),
              !replaced.isEmpty(),
              "Sent again after a lost reply, this %s would find %s as the later %s left it. Remove @Idempotent."
                  .formatted(reader.name(), key, writer.name()));
          return;
        }
      }
    }
  }
}

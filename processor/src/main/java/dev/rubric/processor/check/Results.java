package dev.rubric.processor.check;

import dev.rubric.processor.model.Step;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.read.Context;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.replies.Expected;
import dev.rubric.processor.replies.Replies;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.ValueType;

/** Checks a method's result type against the reply of each command that it reads. */
final class Results {
  private Results() {}

  static void check(Reading reading, Call.Commands call, Context context) {
    for (int i = 0; i < call.commands().size(); i++) {
      ValueType target = call.targets().get(i).orElse(null);
      if (target == null || target instanceof ValueType.Raw) {
        continue;
      }
      Command command = call.commands().get(i);
      Expected expected = Replies.of(command.match());
      if (expected instanceof Expected.Varies varies) {
        varies(command, varies, context.report());
      } else if (expected instanceof Expected.Known known) {
        Fit fit = new Fit(command, context.solver(), context.report());
        boolean byField = isByField(call, i);
        if (fit.whole(target, known.shape(), byField)) {
          new NullResults(reading, command, context).check(i, target, known.shape(), byField);
        }
      }
    }
  }

  private static void varies(Command command, Expected.Varies varies, Report report) {
    report.error(
        command.site(),
        Tag.VARYING_REPLY,
        "%s replies with %s or with %s, depending on %s. Write a method for each case."
            .formatted(
                command.match().name(),
                varies.one().describe(),
                varies.other().describe(),
                command.match().words().get(varies.word())));
  }

  /** Returns whether the runtime pairs a command's values with the fields that it asked for. */
  private static boolean isByField(Call call, int command) {
    int at = 0;
    for (Step step : call.steps()) {
      if (step instanceof Step.Then) {
        at++;
      } else if (at == command && step instanceof Step.ReplyByField) {
        return true;
      }
    }
    return false;
  }
}

package dev.rubric.processor.check;

import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.replies.Expected;
import dev.rubric.processor.replies.Replies;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.ValueType;

/** Refuses to read a reply whose shape depends on an optional clause or an enum. */
final class VaryingReplies {
  private VaryingReplies() {}

  static void check(Call.Commands call, Report report) {
    for (int i = 0; i < call.commands().size(); i++) {
      Command command = call.commands().get(i);
      boolean typed = call.targets().get(i).filter(t -> !(t instanceof ValueType.Raw)).isPresent();
      if (typed && Replies.of(command.match()) instanceof Expected.Varies varies) {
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
    }
  }
}

package dev.rubric.processor.check;

import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.grammar.SharedConnection;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Command;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.report.Tag;
import java.util.Optional;

/** Refuses commands that depend on, or would change, a connection that callers share. */
final class Connections {
  private Connections() {}

  /** Returns whether every command may be sent at all. */
  static boolean check(Reading reading, Call.Commands call, Report report) {
    boolean alone = call.commands().size() == 1;
    boolean atomic = reading.method().policy().atomic();
    boolean allowed = true;
    boolean wrote = false;
    for (Command command : call.commands()) {
      Match match = command.match();
      Optional<Problem> refusal = SharedConnection.refusal(match);
      if (refusal.isPresent() && !hasOwnConnection(call)) {
        Policies.report(refusal, command.site(), report);
        allowed = false;
      } else if (match.name().equals("WAIT") || match.name().equals("WAITAOF")) {
        if (atomic || !wrote) {
          report.error(
              command.site(),
              Tag.WAITS_FOR_NOTHING,
              "%s covers only earlier writes of its own connection, and never waits in a transaction. Put it after the write, as in @RedisCommand(value = {\"SET ...\", \"%1$s ...\"}, atomic = false)."
                  .formatted(match.name()));
        }
      } else if (!alone && atomic && match.blocking()) {
        report.warning(
            command.site(),
            Tag.NEVER_BLOCKS,
            match.name()
                + " returns at once in a transaction, whatever its timeout. Give it a method of its"
                + " own, or add atomic = false.");
      }
      wrote |= !match.readOnly() && !match.name().startsWith("WAIT");
    }
    return allowed;
  }

  private static boolean hasOwnConnection(Call call) {
    Method.Delivery delivery = call.result().delivery();
    return delivery == Method.Delivery.WATCH || delivery == Method.Delivery.SUBSCRIPTION;
  }
}

package dev.rubric.processor.check;

import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Context;
import dev.rubric.processor.read.Reading;
import dev.rubric.processor.report.Report;

/** Runs every check on a method that has been read. */
public final class Checks {
  private Checks() {}

  public static void run(Reading reading, Context context) {
    Report report = context.report();
    UnusedParameters.check(reading, report);
    if (report.hasErrorAt(reading.member().element())) {
      // It was read only in part, so more errors would be echoes of the first.
      return;
    }
    if (reading.call() instanceof Call.Commands call) {
      if (!Connections.check(reading, call, report)) {
        return;
      }
      Results.check(reading, call, context);
      RecordWrites.check(reading, call, report);
    }
    Policies.check(reading, report);
    Slots.check(reading, context);
  }
}

package dev.rubric.processor.check;

import dev.rubric.processor.read.Call;
import dev.rubric.processor.read.Context;
import dev.rubric.processor.read.Reading;

/** Runs every check on a method that has been read. */
public final class Checks {
  private Checks() {}

  public static void run(Reading reading, Context context) {
    UnusedParameters.check(reading, context.report());
    if (reading.call() instanceof Call.Commands commands) {
      VaryingReplies.check(commands, context.report());
    }
  }
}

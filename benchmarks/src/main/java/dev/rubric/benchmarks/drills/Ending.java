package dev.rubric.benchmarks.drills;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.UnavailableException;
import org.jspecify.annotations.Nullable;

/** What the client told the caller of a write. */
public enum Ending {
  ACKNOWLEDGED,
  NOT_RUN,
  UNKNOWN,
  OTHER_ERROR;

  /** Returns what a failure, or the lack of one, says. */
  public static Ending of(@Nullable Throwable failure) {
    if (failure == null) {
      return ACKNOWLEDGED;
    }
    if (failure instanceof UnavailableException) {
      return NOT_RUN;
    }
    return failure instanceof OutcomeUnknownException ? UNKNOWN : OTHER_ERROR;
  }
}

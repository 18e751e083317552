package dev.rubric.benchmarks.drills;

import org.jspecify.annotations.Nullable;

/** One call as its caller saw it. Read it only after the callers have stopped. */
final class Write {
  final long id;
  final String tag;
  final long start = WallClock.micros();
  long end;
  Ending ending = Ending.UNKNOWN;

  Write(long id, String tag) {
    this.id = id;
    this.tag = tag;
  }

  void ended(@Nullable Throwable failure) {
    end = WallClock.micros();
    ending = Ending.of(failure);
  }

  boolean isAcknowledged() {
    return ending == Ending.ACKNOWLEDGED;
  }
}

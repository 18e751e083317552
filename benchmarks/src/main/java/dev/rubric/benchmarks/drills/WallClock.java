package dev.rubric.benchmarks.drills;

import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The clock that the servers' TIME reads too, since they run on this machine. */
final class WallClock {
  private WallClock() {}

  static long micros() {
    Instant now = Instant.now();
    return TimeUnit.SECONDS.toMicros(now.getEpochSecond()) + now.getNano() / 1_000;
  }
}

package dev.rubric.internal.thread;

import java.util.concurrent.ThreadLocalRandom;

/** How long to wait after connection failures. */
public final class BackOff {
  private static final long LONGEST_NANOS = 100_000_000;

  private BackOff() {}

  /** Returns nothing after the first, as one broken connection seldom means a broken server. */
  public static long nanosAfter(int failures) {
    return failures <= 1
        ? 0
        : ThreadLocalRandom.current().nextLong(LONGEST_NANOS / 2, LONGEST_NANOS);
  }
}

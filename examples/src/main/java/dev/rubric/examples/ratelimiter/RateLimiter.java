package dev.rubric.examples.ratelimiter;

import dev.rubric.RedisException;
import java.time.Duration;

/**
 * Allows each caller so many requests in a window. It fails open, so that an outage of Redis is not
 * one of the service. A request then waits for the client's timeout at most, so keep that short.
 */
final class RateLimiter {
  enum Verdict {
    ALLOWED,
    REFUSED,
    /** Redis gave no count. Worth a metric, since nothing is limited meanwhile. */
    ALLOWED_UNCHECKED
  }

  private final Windows windows;
  private final int limit;
  private final Duration window;

  RateLimiter(Windows windows, int limit, Duration window) {
    if (window.isNegative() || window.isZero()) {
      throw new IllegalArgumentException("The window must be longer than zero.");
    }
    this.windows = windows;
    this.limit = limit;
    this.window = window;
  }

  Verdict check(String caller) {
    try {
      return windows.count(caller, window) <= limit ? Verdict.ALLOWED : Verdict.REFUSED;
    } catch (RedisException e) {
      return Verdict.ALLOWED_UNCHECKED;
    }
  }
}

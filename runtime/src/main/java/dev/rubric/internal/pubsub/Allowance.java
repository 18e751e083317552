package dev.rubric.internal.pubsub;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * How many bytes a listener's backlog may hold. Those who lag share the client's bound evenly, with
 * one share kept for the next. Thread-safe.
 */
final class Allowance {
  private static final long MOST_ASSURED = 1 << 20;

  /** What every backlog may hold, however many lag. To lag is to need more. */
  final long assured;

  private final long total;
  private final AtomicInteger lagging = new AtomicInteger();

  Allowance(long total) {
    this.total = total;
    assured = Math.min(MOST_ASSURED, total / 2);
  }

  void fellBehind() {
    lagging.incrementAndGet();
  }

  void caughtUp() {
    lagging.decrementAndGet();
  }

  long share() {
    return Math.max(assured, total / (lagging.get() + 1));
  }
}

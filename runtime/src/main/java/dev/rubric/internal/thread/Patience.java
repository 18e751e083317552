package dev.rubric.internal.thread;

import java.util.function.BooleanSupplier;

/**
 * Decides whether a thread yields a few times before it parks. Parking and waking cost several
 * times what a pipelined call does, so yielding pays while replies come within a few turns of the
 * scheduler. It wastes CPU on a slow link, and on a busy machine each yield gives away a whole time
 * slice. So yielding is given up, for longer each time, whenever it stops working.
 *
 * <p>The fields are shared without synchronization: a lost update only delays the adaptation.
 */
public final class Patience {
  private static final int YIELDS = Integer.getInteger("y", 8);
  private static final long SLOW_NANOS = 1_000_000;
  private static final int MISS = 8;
  private static final int TOO_MANY_MISSES = 64 * MISS;
  private static final long SHORTEST_REST_NANOS = 10_000_000;
  private static final long LONGEST_REST_NANOS = 2_000_000_000;

  private int misses;
  private long restNanos = SHORTEST_REST_NANOS;
  private long restUntil = System.nanoTime();

  /** Returns whether {@code done} came true while yielding. If not, the caller should park. */
  @SuppressWarnings("ThreadPriorityCheck")
  public boolean yieldUntil(BooleanSupplier done) {
    long start = System.nanoTime();
    if (start - restUntil < 0) {
      return false;
    }
    for (int i = 0; i < YIELDS; i++) {
      Thread.yield();
      long now = System.nanoTime();
      if (now - start > SLOW_NANOS) {
        break;
      }
      if (done.getAsBoolean()) {
        if (misses > 0) {
          misses--;
        }
        return true;
      }
    }
    missed();
    return false;
  }

  private void missed() {
    long now = System.nanoTime();
    if (now - restUntil < 0 || (misses += MISS) < TOO_MANY_MISSES) {
      return;
    }
    misses = 0;
    boolean workedForAWhile = now - restUntil > 10 * SHORTEST_REST_NANOS;
    restNanos = workedForAWhile ? SHORTEST_REST_NANOS : Math.min(4 * restNanos, LONGEST_REST_NANOS);
    restUntil = now + restNanos;
  }
}

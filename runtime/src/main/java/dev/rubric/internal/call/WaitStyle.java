package dev.rubric.internal.call;

import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Finds out whether a crowd of blocking callers should yield a few times before they park. Parking
 * and waking cost several times what a pipelined call does, so on a machine with time to spare,
 * yielding doubles the throughput. On a busy one each yield gives away a whole time slice, and over
 * a slow link it only burns CPU. No rule tells these apart as well as trying does: now and then the
 * other style gets one window, and whichever had the shorter calls stays.
 *
 * <p>The lock guards the plain fields. Nobody waits for it.
 */
final class WaitStyle {
  private static final long WINDOW_NANOS = 20_000_000;
  private static final int MOST_WINDOWS_BETWEEN_TRIALS = 31;

  /** Yields that end in parking have cost CPU for nothing, so such a call counts as longer. */
  private static final double PENALTY = 1.15;

  /** Yielding that loses by less may only have run code that was not compiled yet. */
  private static final double CLEAR_LOSS = 2;

  private final Tally yielding = new Tally();
  private final Tally parking = new Tally();
  private final ReentrantLock lock = new ReentrantLock();
  private volatile boolean yields;
  private volatile boolean inTrial;
  private volatile long windowEnd = System.nanoTime();
  private int windowsBetweenTrials;

  /** These keep yielding in use for a second or two, since trials are too short to compile it. */
  private int lossesToForgive = 6;

  /** Below zero between trials. In a trial: 0 is the holder's, 1 the other's, 2 the holder's. */
  private int window = -1;

  boolean yields() {
    return yields;
  }

  void took(boolean yielded, boolean parked, long start, long end) {
    if (inTrial) {
      double weight = yielded && parked ? PENALTY : 1;
      (yielded ? yielding : parking).add((long) (weight * (double) (end - start)));
    }
    if (end - windowEnd >= 0 && lock.tryLock()) {
      try {
        if (end - windowEnd >= 0) {
          windowEnd = end + WINDOW_NANOS;
          nextWindow();
        }
      } finally {
        lock.unlock();
      }
    }
  }

  private void nextWindow() {
    window++;
    if (window == 0) {
      yielding.reset();
      parking.reset();
    } else if (window == 1 || window == 2) {
      yields = !yields;
    } else if (window == 3) {
      double cost = yielding.mean() / parking.mean();
      boolean better = cost < 1 || (cost < CLEAR_LOSS && forgive());
      windowsBetweenTrials =
          better == yields
              ? Math.min(2 * windowsBetweenTrials + 1, MOST_WINDOWS_BETWEEN_TRIALS)
              : 0;
      yields = better;
      window = -1 - windowsBetweenTrials;
    }
    inTrial = window >= 0;
  }

  private boolean forgive() {
    boolean any = lossesToForgive > 0;
    lossesToForgive -= any ? 1 : 0;
    return any;
  }

  private static final class Tally {
    private final LongAdder nanos = new LongAdder();
    private final LongAdder calls = new LongAdder();

    void add(long took) {
      nanos.add(took);
      calls.increment();
    }

    void reset() {
      nanos.reset();
      calls.reset();
    }

    double mean() {
      return nanos.doubleValue() / calls.doubleValue();
    }
  }
}

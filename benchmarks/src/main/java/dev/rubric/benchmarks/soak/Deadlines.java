package dev.rubric.benchmarks.soak;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Keeps the calls that ended late, and tells the client's delay from the machine's. */
final class Deadlines {
  private static final long GRACE = 100;

  /**
   * A crowded machine runs a ticker, which has only slept, ahead of threads that have work to do.
   * So these are allowed more there, but a fixed time, which cannot hide a hang.
   */
  private static final long CROWDING = 250;

  private record Late(Kind kind, long start, long deadline, long end) {
    /** A stall counts if it held up the ending, or the client's reading of the starting time. */
    long overrun(Stalls stalls) {
      long crowding = stalls.isCrowdedAt(deadline) ? CROWDING : 0;
      return end - deadline - stalls.between(deadline, end) - stalls.at(start) - crowding;
    }
  }

  private final Queue<Late> late = new ConcurrentLinkedQueue<>();

  private volatile long from = Long.MIN_VALUE;

  /** Leaves out the calls that start before this time. */
  void countFrom(long time) {
    from = time;
  }

  /** Any thread. */
  void ended(Kind kind, long start, long allowed, long end) {
    if (end > start + allowed + GRACE && start >= from) {
      late.add(new Late(kind, start, start + allowed, end));
    }
  }

  /** Returns how many calls were late only because of stalls. */
  long check(Stalls stalls, Violations violations) {
    long excused = 0;
    for (Late call : late) {
      if (call.overrun(stalls) > GRACE) {
        violations.add(
            Rule.OVERRAN, call + " is " + call.overrun(stalls) + " ms late without stalls");
      } else {
        excused++;
      }
    }
    return excused;
  }
}

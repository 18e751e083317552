package dev.rubric.internal.connection;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Has the parked callers of a batch wake each other. A reader that woke them all would lose its
 * core to each in turn, and spend longer on waking than on reading.
 *
 * <p>Invariant: while an exchange is queued, the reader has yet to {@link #start}, or a caller who
 * was woken from here has yet to {@link #passOn}. One who is slow to run holds up the others only
 * until the watchdog's next tick, which wakes them itself.
 */
public final class Relay {
  private static final int WOKEN_BY_EACH = 2;

  private final Queue<Exchange> parked = new ConcurrentLinkedQueue<>();

  /** Takes an exchange that has been answered. Reader thread only. */
  public void add(Exchange exchange) {
    parked.add(exchange);
  }

  /** Is owed by a caller who was woken from here. */
  public void passOn() {
    wake(WOKEN_BY_EACH);
  }

  /** Comes after the last {@link #add} of a batch. */
  void start() {
    wake(1);
  }

  private void wake(int wanted) {
    for (int woken = 0; woken < wanted; ) {
      Exchange next = parked.poll();
      if (next == null) {
        return;
      }
      woken += next.wakeCaller() ? 1 : 0;
    }
  }
}

package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Counts the calls that have been let in and have not left, and shuts the door. A call is counted
 * before it looks at the door, and closing shuts the door before it counts, so none is missed.
 */
final class Admission {
  private final AtomicInteger inside = new AtomicInteger();
  private final AtomicInteger blocking = new AtomicInteger();
  private volatile boolean closed;
  private volatile boolean hurried;
  private volatile long lastOrders;

  /** Returns whether the call may go on. If so, it must {@link #leave}. */
  boolean enter(boolean blocks) {
    inside.incrementAndGet();
    if (blocks) {
      blocking.incrementAndGet();
    }
    if (closed) {
      leave(blocks);
      return false;
    }
    return true;
  }

  void leave(boolean blocks) {
    if (blocks) {
      blocking.decrementAndGet();
    }
    inside.decrementAndGet();
  }

  /** Returns how many calls are under way, apart from blocking commands. */
  int crowd() {
    return inside.get() - blocking.get();
  }

  /** Returns whether closing ends a call before its deadline. */
  boolean cutsShort(long deadline, long now) {
    return closed && (hurried || (deadline - now > Job.FOR_EVER / 2 && now - lastOrders >= 0));
  }

  /**
   * Waits for all calls to leave. One that has no deadline gets {@code graceNanos}, and an
   * interrupt ends them all.
   */
  void close(long graceNanos) {
    if (!closed) {
      lastOrders = System.nanoTime() + graceNanos;
      closed = true;
    }
    boolean interrupted = false;
    while (inside.get() > 0) {
      if (Thread.interrupted()) {
        interrupted = true;
        hurried = true;
      }
      LockSupport.parkNanos(this, 1_000_000);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}

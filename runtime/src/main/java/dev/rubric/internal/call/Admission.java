package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Counts the calls that have been let in and have not left, and shuts the door. A call is counted
 * before it looks at the door, and closing shuts the door before it counts, so none is missed.
 */
final class Admission {
  private final AtomicInteger callers = new AtomicInteger();
  private final AtomicInteger futures = new AtomicInteger();
  private final AtomicInteger blockingCommands = new AtomicInteger();
  private final AtomicInteger holds = new AtomicInteger();
  private volatile boolean closed;
  private volatile boolean hurried;
  private volatile long lastOrders;

  /** Returns the count to decrement when the call leaves, or null if it may not enter. */
  @Nullable AtomicInteger enter(Job job, boolean async, boolean keptOpen) {
    AtomicInteger count = job.blocks() ? blockingCommands : async ? futures : callers;
    count.incrementAndGet();
    if (closed && !keptOpen) {
      count.decrementAndGet();
      return null;
    }
    return count;
  }

  /** Returns what ends the hold, or null if it is too late. */
  @Nullable Runnable keepOpen() {
    holds.incrementAndGet();
    if (closed) {
      holds.decrementAndGet();
      return null;
    }
    return holds::decrementAndGet;
  }

  /** Returns how many threads are in a call, apart from those in blocking commands. */
  int callers() {
    return callers.get();
  }

  /** Returns whether an async call is under way that a later call must not overtake. */
  boolean anyFutures() {
    return futures.get() > 0;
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
    while (holds.get() + callers.get() + futures.get() + blockingCommands.get() > 0) {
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

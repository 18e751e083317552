package dev.rubric.internal.connection;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a pipeline's writer runs. A writer that woke for each call would send batches of a
 * few, and system calls would take most of the time. Callers who have just been answered are likely
 * to call again at once, so the writer waits until as many calls are queued as such callers have
 * yet to run. That sends half of a crowd while the other half wakes, and never delays a lone call.
 *
 * <p>Invariants: the writer looks at the counts after it has set {@code asleep}, and others look at
 * {@code asleep} after they have changed the counts, so no wake-up is lost. {@code waking} is only
 * an estimate, so the writer never waits on it for long, and then starts it afresh.
 */
final class Pacer {
  private static final long LONGEST_WAIT_NANOS = 1_000_000;

  private final AtomicInteger queued = new AtomicInteger();
  private final AtomicInteger waking = new AtomicInteger();
  private final AtomicBoolean asleep = new AtomicBoolean();
  private volatile boolean gathering;
  private volatile @Nullable Thread writer;

  /** Makes this thread the writer, for whom the {@code await} methods are. */
  void attach() {
    writer = Thread.currentThread();
  }

  /** Comes after the exchange is in the queue. */
  void queued() {
    if (queued.incrementAndGet() >= waking.get() || !gathering) {
      wake();
    }
  }

  void taken(int exchanges) {
    queued.addAndGet(-exchanges);
  }

  void callersAnswered(int callers) {
    waking.addAndGet(callers);
  }

  void callerResumed() {
    if (waking.get() > 0 && waking.decrementAndGet() <= queued.get() && queued.get() > 0) {
      wake();
    }
  }

  /** Ends whatever wait the writer is in, or its next. */
  void nudge() {
    LockSupport.unpark(writer);
  }

  void awaitNudge() {
    LockSupport.park(this);
  }

  void awaitWork() {
    asleep.set(true);
    if (queued.get() <= 0) {
      LockSupport.park(this);
    }
    asleep.set(false);
  }

  void awaitBatch() {
    gathering = true;
    asleep.set(true);
    long start = System.nanoTime();
    if (queued.get() < Math.max(1, waking.get())) {
      LockSupport.parkNanos(this, LONGEST_WAIT_NANOS);
    }
    asleep.set(false);
    gathering = false;
    if (System.nanoTime() - start >= LONGEST_WAIT_NANOS) {
      waking.set(0);
    }
  }

  /** Sleeps, but only a nudge ends it early. */
  void rest(long nanos) {
    LockSupport.parkNanos(this, nanos);
  }

  private void wake() {
    if (asleep.get() && asleep.compareAndSet(true, false)) {
      nudge();
    }
  }
}

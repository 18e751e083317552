package dev.rubric.internal.pubsub;

import dev.rubric.internal.thread.Threads;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The threads that listeners run on. A busy listener may keep one for hours, so unlike a future's
 * callback no task waits to see whether a runner comes free. Runners start one after the other, so
 * that a few of them get through a burst for thousands of quick listeners.
 *
 * <p>Invariant: while a task is queued, a runner that has taken none yet is on its way.
 */
final class Runners {
  private static final int MANY = 64;
  private static final long PAUSE_AMONG_MANY_NANOS = 1_000_000;

  private final Threads threads;
  private final Queue<Runnable> queue = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean starting = new AtomicBoolean();
  private final AtomicInteger running = new AtomicInteger();

  Runners(Threads threads) {
    this.threads = threads;
  }

  /** Runs a task that throws nothing. */
  void execute(Runnable task) {
    queue.add(task);
    startIfNeeded();
  }

  boolean hasQueue() {
    return !queue.isEmpty();
  }

  private void startIfNeeded() {
    if (queue.isEmpty() || starting.get() || !starting.compareAndSet(false, true)) {
      return;
    }
    if (running.get() < MANY) {
      threads.start(this::run);
    } else {
      threads.later(PAUSE_AMONG_MANY_NANOS, () -> threads.start(this::run));
    }
  }

  private void run() {
    running.incrementAndGet();
    starting.set(false);
    for (Runnable task = queue.poll(); task != null; task = queue.poll()) {
      startIfNeeded();
      task.run();
    }
    running.decrementAndGet();
  }
}

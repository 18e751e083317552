package dev.rubric.internal.thread;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs users' code away from the threads that read sockets. One runner takes the tasks in order,
 * which costs a single wake-up for a batch of replies. When tasks wait for a whole tick the
 * watchdog adds runners, so a callback that blocks, even on another callback, holds up no one for
 * long.
 *
 * <p>Invariant: a task in the queue has a runner that will see it.
 */
public final class Callbacks implements Watchdog.Watched {
  /** Past this many runners, only a queue that does not move at all gets more. */
  private static final int ENOUGH_RUNNERS = 64;

  private static final int MOST_ADDED_AT_ONCE = 16;

  private final Threads threads;
  private final Watchdog watchdog;
  private final Queue<Runnable> queue = new ConcurrentLinkedQueue<>();
  private final AtomicInteger runners = new AtomicInteger();
  private final AtomicBoolean watched = new AtomicBoolean();
  private volatile boolean markerQueued;
  private @Nullable Runnable firstAtLastTick;

  public Callbacks(Threads threads, Watchdog watchdog) {
    this.threads = threads;
    this.watchdog = watchdog;
  }

  /** Runs a task that throws nothing. */
  public void execute(Runnable task) {
    queue.add(task);
    if (runners.get() == 0 && runners.compareAndSet(0, 1)) {
      threads.startOrRun(this::drain);
    }
    if (!watched.get() && watched.compareAndSet(false, true)) {
      watchdog.watch(this);
    }
  }

  private void drain() {
    do {
      for (Runnable task = queue.poll(); task != null; task = queue.poll()) {
        task.run();
      }
      runners.decrementAndGet();
    } while (!queue.isEmpty() && runners.compareAndSet(0, 1));
  }

  @Override
  public boolean check(long now) {
    Runnable first = queue.peek();
    if (first == null) {
      firstAtLastTick = null;
      watched.set(false);
      return queue.isEmpty() || !watched.compareAndSet(false, true);
    }
    if (!markerQueued) {
      markerQueued = true;
      execute(() -> markerQueued = false);
    } else if (first == firstAtLastTick || runners.get() < ENOUGH_RUNNERS) {
      for (int i = Math.min(runners.get(), MOST_ADDED_AT_ONCE); i > 0; i--) {
        runners.incrementAndGet();
        threads.start(this::drain);
      }
    }
    firstAtLastTick = first;
    return false;
  }
}

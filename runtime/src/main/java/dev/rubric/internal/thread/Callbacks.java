package dev.rubric.internal.thread;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs users' code away from the threads that read sockets. One runner takes the tasks in order,
 * which costs a single wake-up for a batch of replies. When tasks wait for a whole tick the
 * watchdog adds runners, so a callback that blocks, even on another callback, holds up no one for
 * long.
 *
 * <p>Invariant: a task in the queue has a lead runner that will see it. The runner added last is
 * the lead, so one that is stuck does not keep new ones from starting.
 */
public final class Callbacks implements Watchdog.Watched {
  /** Past this many runners, only a queue that does not move at all gets more. */
  private static final int ENOUGH_RUNNERS = 64;

  private static final int MOST_ADDED_AT_ONCE = 16;

  private final Threads threads;
  private final Watchdog watchdog;
  private final Queue<Runnable> queue = new ConcurrentLinkedQueue<>();
  private final AtomicInteger runners = new AtomicInteger();
  private final AtomicReference<@Nullable Object> lead = new AtomicReference<>();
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
    if (lead.get() == null) {
      Object runner = new Object();
      if (lead.compareAndSet(null, runner)) {
        threads.startOrRun(() -> drain(runner));
      }
    }
    if (!watched.get() && watched.compareAndSet(false, true)) {
      watchdog.watch(this);
    }
  }

  private void drain(Object runner) {
    runners.incrementAndGet();
    do {
      for (Runnable task = queue.poll(); task != null; task = queue.poll()) {
        task.run();
        // One callback's interrupt is not the next one's.
        Thread.interrupted();
      }
      lead.compareAndSet(runner, null);
    } while (!queue.isEmpty() && lead.compareAndSet(null, runner));
    runners.decrementAndGet();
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
        Object runner = new Object();
        lead.set(runner);
        threads.start(() -> drain(runner));
      }
    }
    firstAtLastTick = first;
    return false;
  }
}

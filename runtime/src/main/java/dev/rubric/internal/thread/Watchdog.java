package dev.rubric.internal.thread;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Looks at everything unfinished every few milliseconds, oldest first. That is cheaper than a timer
 * for each call, and it can end a socket write, which no timeout does. It does not tick while there
 * is nothing to look at.
 *
 * <p>Any thread adds to {@code arrivals}. Only the timer thread touches {@code watched}.
 */
public class Watchdog {
  private static final long TICK_NANOS = 10_000_000;

  /** Something to look at. */
  public interface Watched {
    /** Acts on the time without blocking, and returns whether the watch is over. */
    boolean check(long now);
  }

  private final Threads threads;
  private final Queue<Watched> arrivals = new ConcurrentLinkedQueue<>();
  private final Watched endOfTick = now -> true;
  private final AtomicBoolean ticking = new AtomicBoolean();
  private final List<Watched> watched = new ArrayList<>();

  public Watchdog(Threads threads) {
    this.threads = threads;
  }

  public void watch(Watched item) {
    arrivals.add(item);
    keepTicking();
  }

  private void keepTicking() {
    if (!ticking.get() && ticking.compareAndSet(false, true)) {
      threads.later(TICK_NANOS, this::tick);
    }
  }

  private void tick() {
    try {
      long now = System.nanoTime();
      watched.removeIf(item -> isOver(item, now));
      arrivals.add(endOfTick);
      for (Watched item = arrivals.remove(); item != endOfTick; item = arrivals.remove()) {
        if (!isOver(item, now)) {
          watched.add(item);
        }
      }
    } finally {
      ticking.set(false);
      if (!watched.isEmpty() || !arrivals.isEmpty()) {
        keepTicking();
      }
    }
  }

  /** One item that throws must not keep the others from their deadlines. */
  private boolean isOver(Watched item, long now) {
    try {
      return item.check(now);
    } catch (RuntimeException | Error e) {
      threads.logBug(e);
      return false;
    }
  }
}

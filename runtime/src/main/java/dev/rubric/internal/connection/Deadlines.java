package dev.rubric.internal.connection;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.thread.Threads;
import dev.rubric.internal.thread.Watchdog;
import dev.rubric.internal.wire.Message;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The mock's watchdog. It knows the unfinished calls, and can bring one's deadline forward. */
public final class Deadlines extends Watchdog {
  /** Beyond every deadline, and near enough for a difference not to overflow. */
  private static final long END_OF_TIME = 3 * Job.FOR_EVER;

  private final Set<Exchange> unfinished = ConcurrentHashMap.newKeySet();

  public Deadlines(Threads threads) {
    super(threads);
  }

  @Override
  public void watch(Watched item) {
    if (!(item instanceof Exchange call) || item instanceof Query) {
      super.watch(item);
      return;
    }
    unfinished.add(call);
    super.watch(
        now -> {
          boolean over = item.check(now);
          if (over) {
            unfinished.remove(call);
          }
          return over;
        });
  }

  /** Times out the call whose current attempt this is. Any thread may stop a call. */
  @SuppressWarnings("ReferenceEquality") // Another call's attempt may be equal.
  public void expire(Message attempt) {
    for (Exchange call : unfinished) {
      if (call.message() == attempt) {
        ((Watched) call).check(System.nanoTime() + END_OF_TIME);
      }
    }
  }

  /** Waits, for at most {@code nanos}, until the calls made so far are over. */
  public void awaitCalls(long nanos) {
    long limit = System.nanoTime() + nanos;
    for (Exchange call : List.copyOf(unfinished)) {
      while (!call.isOver() && System.nanoTime() - limit < 0) {
        LockSupport.parkNanos(100_000);
      }
    }
  }
}

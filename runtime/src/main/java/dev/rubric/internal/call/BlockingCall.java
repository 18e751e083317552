package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Carrier;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.wire.Trouble;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A call whose thread waits for it, with no timer of its own: the watchdog ends it in time. */
final class BlockingCall extends Call {
  static final String INTERRUPTED = "the thread was interrupted";
  private static final int YIELDS = 6;

  private final Thread caller = Thread.currentThread();
  private volatile @Nullable Outcome outcome;
  private volatile boolean parked;

  BlockingCall(
      CallPath path,
      Job job,
      @Nullable Placement placement,
      long start,
      long deadline,
      @Nullable Rider rider) {
    super(path, job, placement, start, deadline, rider);
  }

  @SuppressWarnings("ThreadPriorityCheck")
  Outcome await(boolean yieldFirst) {
    for (int i = 0; yieldFirst && i < YIELDS && outcome == null; i++) {
      Thread.yield();
    }
    Outcome known = outcome;
    while (known == null) {
      parked = true;
      if (caller.isInterrupted()) {
        cancel(INTERRUPTED, false);
      }
      if (outcome == null) {
        LockSupport.park(this);
      }
      known = outcome;
    }
    outcome = null;
    Node answeredBy = node();
    if (answeredBy != null) {
      answeredBy.connections().callerResumed();
    }
    return known;
  }

  @Override
  protected boolean hasWaitingCaller() {
    return !isOver();
  }

  @Override
  protected void ended(Outcome end) {
    outcome = end;
    if (parked) {
      LockSupport.unpark(caller);
    }
  }

  @Override
  public Object origin() {
    return caller;
  }

  /** An interrupt does not end a platform thread's own read, so the watchdog does. */
  @Override
  public boolean check(long now) {
    if (!isOver() && caller.isInterrupted()) {
      cancel(INTERRUPTED, false);
    }
    return super.check(now);
  }

  /** It closes the socket under a virtual thread, which is no reason to resend. */
  @Override
  protected void lost(Carrier carrier, Trouble trouble) {
    if (caller.isInterrupted()) {
      cancel(INTERRUPTED, false);
    } else {
      super.lost(carrier, trouble);
    }
  }
}

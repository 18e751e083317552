package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Carrier;
import dev.rubric.internal.connection.Relay;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.wire.Trouble;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A call whose thread waits for it, with no timer of its own: the watchdog ends it in time. */
final class BlockingCall extends Call {
  static final String INTERRUPTED = "the thread was interrupted";
  private static final int YIELDS = 6;

  private static final int AWAKE = 0;
  private static final int PARKED = 1;
  private static final int OWES_RELAY = 2;

  private static final AtomicIntegerFieldUpdater<BlockingCall> SLEEP =
      AtomicIntegerFieldUpdater.newUpdater(BlockingCall.class, "sleep");

  private final Thread caller = Thread.currentThread();
  private volatile @Nullable Outcome outcome;
  private volatile int sleep = AWAKE;

  /** The caller's own. */
  private boolean hasParked;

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
    if (known == null) {
      known = park();
    }
    outcome = null;
    Node answeredBy = node();
    if (answeredBy != null) {
      answeredBy.connections().callerResumed();
    }
    return known;
  }

  boolean hasParked() {
    return hasParked;
  }

  private Outcome park() {
    hasParked = true;
    sleep = PARKED;
    Outcome known = outcome;
    while (known == null) {
      if (caller.isInterrupted()) {
        cancel(INTERRUPTED, false);
      }
      if (outcome == null) {
        LockSupport.park(this);
      }
      known = outcome;
    }
    Relay relay = relay();
    if (SLEEP.getAndSet(this, AWAKE) == OWES_RELAY && relay != null) {
      relay.passOn();
    }
    return known;
  }

  @Override
  protected boolean wakeCaller() {
    boolean parked = SLEEP.compareAndSet(this, PARKED, OWES_RELAY);
    if (parked) {
      LockSupport.unpark(caller);
    }
    return parked;
  }

  @Override
  protected boolean hasWaitingCaller() {
    return !isOver();
  }

  @Override
  protected void ended(Outcome end) {
    outcome = end;
    if (sleep == PARKED) {
      Relay relay = relay();
      if (relay == null) {
        LockSupport.unpark(caller);
      } else {
        relay.add(this);
      }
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
    if (!super.check(now)) {
      return false;
    }
    if (sleep != PARKED) {
      return true;
    }
    // The relay may be held up. The outcome may not be set just yet, so the watch goes on.
    LockSupport.unpark(caller);
    return false;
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

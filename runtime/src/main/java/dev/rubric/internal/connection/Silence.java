package dev.rubric.internal.connection;

import dev.rubric.internal.thread.Watchdog;
import dev.rubric.internal.wire.Trouble;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Watches a shared connection for as long as it owes a reply that nobody waits for. While the
 * server is silent nothing more is written, so that later calls end as not run and not as unknown.
 * The connection is given up once no call on it has time left: none is failed before its deadline.
 * Until then another connection may take over, if that cannot reorder any thread's calls.
 */
final class Silence implements Watchdog.Watched {
  /** How long a server may stay silent after a call has given up on it. */
  private static final long TOLERATED_NANOS = 500_000_000;

  /** What the watch does to its connection. */
  interface Connection {
    boolean isOpen();

    void giveUp(boolean timedOut);
  }

  private final Endpoint endpoint;
  private final Connection connection;
  private final Collection<Exchange> inFlight;
  private final Pacer pacer;
  private final AtomicBoolean watching = new AtomicBoolean();
  private volatile boolean stalled;
  private volatile boolean heard;
  private volatile boolean timedOut;
  private volatile boolean overdue;

  /** The watchdog's own. */
  private long since;

  Silence(Endpoint endpoint, Connection connection, Collection<Exchange> inFlight, Pacer pacer) {
    this.endpoint = endpoint;
    this.connection = connection;
    this.inFlight = inFlight;
    this.pacer = pacer;
  }

  boolean isStalled() {
    return stalled;
  }

  /**
   * Returns whether later calls may go over another connection. A thread that waits for its call
   * makes no other, so nothing can overtake that one. Writer thread only.
   */
  boolean mayBeBypassed() {
    return overdue && inFlight.stream().allMatch(call -> call.isOver() || call.hasWaitingCaller());
  }

  void abandoned(boolean late) {
    if (late) {
      timedOut = true;
      stalled = true;
    }
    watch();
  }

  /** Bytes have arrived. */
  void broken() {
    if (watching.get()) {
      heard = true;
      unstall();
    }
  }

  @Override
  public boolean check(long now) {
    if (!owesAbandonedReply()) {
      timedOut = false;
      overdue = false;
      unstall();
      watching.set(false);
      if (owesAbandonedReply() || stalled) {
        watch();
      }
      return true;
    }
    if (heard) {
      heard = false;
      overdue = false;
      since = now;
    } else if (now - since >= TOLERATED_NANOS) {
      stalled = true;
      if (inFlight.stream().allMatch(Exchange::isOver)) {
        connection.giveUp(timedOut);
      } else if (timedOut) {
        if (!overdue) {
          overdue = true;
          endpoint.observer().failed(Trouble.of("it does not answer"));
        }
        pacer.nudge();
      }
    }
    return false;
  }

  private boolean owesAbandonedReply() {
    return connection.isOpen() && inFlight.stream().anyMatch(Exchange::isOver);
  }

  private void watch() {
    if (watching.compareAndSet(false, true)) {
      heard = true;
      endpoint.environment().watchdog().watch(this);
    }
  }

  private void unstall() {
    if (stalled) {
      stalled = false;
      pacer.nudge();
    }
  }
}

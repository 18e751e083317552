package dev.rubric.internal.connection;

import dev.rubric.internal.thread.Watchdog;
import dev.rubric.internal.wire.Trouble;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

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

  private enum State {
    FLOWING,
    /** Nothing more is written. */
    STALLED,
    /** Stalled for longer than is tolerated, so another connection may take over. */
    BYPASSABLE
  }

  private final Endpoint endpoint;
  private final Connection connection;
  private final Collection<Exchange> inFlight;
  private final Pacer pacer;
  private final AtomicBoolean watching = new AtomicBoolean();
  private final AtomicReference<State> state = new AtomicReference<>(State.FLOWING);
  private volatile boolean heard;

  /** Whether a call has timed out that the server has not been blamed for. It steers no state. */
  private volatile boolean timedOut;

  /** The watchdog's own. */
  private long since;

  Silence(Endpoint endpoint, Connection connection, Collection<Exchange> inFlight, Pacer pacer) {
    this.endpoint = endpoint;
    this.connection = connection;
    this.inFlight = inFlight;
    this.pacer = pacer;
  }

  boolean isStalled() {
    return state.get() != State.FLOWING;
  }

  /** Returns whether later calls may go over another connection. Writer thread only. */
  boolean mayBeBypassed() {
    return state.get() == State.BYPASSABLE
        && inFlight.stream().allMatch(call -> call.isOver() || call.mayBeOvertaken());
  }

  void abandoned(boolean late) {
    if (late) {
      timedOut = true;
      state.compareAndSet(State.FLOWING, State.STALLED);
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
      unstall();
      watching.set(false);
      if (owesAbandonedReply() || isStalled()) {
        watch();
      }
      return true;
    }
    if (heard) {
      heard = false;
      since = now;
    } else if (now - since >= TOLERATED_NANOS) {
      outlasted();
    }
    return false;
  }

  private void outlasted() {
    if (inFlight.stream().allMatch(Exchange::isOver)) {
      state.set(State.STALLED);
      connection.giveUp(timedOut);
      return;
    }
    state.set(State.BYPASSABLE);
    pacer.nudge();
    if (timedOut) {
      timedOut = false;
      endpoint.observer().failed(Trouble.of("it does not answer"));
    }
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
    if (state.getAndSet(State.FLOWING) != State.FLOWING) {
      pacer.nudge();
    }
  }
}

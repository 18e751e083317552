package dev.rubric.internal.connection;

import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.DialException;
import dev.rubric.internal.wire.Pulse;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A server's connections that are held by one call at a time.
 *
 * <p>Invariant: each wire is idle, or held by one thread that also holds a permit, and no more are
 * idle than permits are free. So there are never more wires than permits. The monitor guards the
 * collections, and no thread waits or does I/O inside it.
 */
final class Pool {
  private static final long IDLE_LIMIT_NANOS = 60_000_000_000L;

  /** What came while a wire was idle would pass for a reply. A busy caller is spared the look. */
  private static final long UNCHECKED_NANOS = 1_000_000;

  /** Time for a server that has lost its role to unblock its clients by itself. */
  private static final long UNBLOCK_NANOS = 250_000_000;

  private final Endpoint endpoint;
  private final Runnable onPermitFreed;
  private final Semaphore permits;
  private final Deque<SoleWire> idle = new ArrayDeque<>();
  private final Set<SoleWire> all = new HashSet<>();
  private boolean trimScheduled;
  private volatile boolean closed;

  Pool(Endpoint endpoint, int size, Runnable onPermitFreed) {
    this.endpoint = endpoint;
    this.onPermitFreed = onPermitFreed;
    permits = new Semaphore(size);
  }

  /** Carries an exchange on this thread if a wire is ready for it, and returns whether it did. */
  boolean tryCarry(Exchange exchange) {
    if (!tryReserve()) {
      return false;
    }
    SoleWire wire = takeIdle(/* onlyFresh= */ true);
    boolean adopted = false;
    try {
      adopted = wire != null && carryOn(wire, exchange);
    } finally {
      if (!adopted) {
        unreserve();
      }
    }
    return wire != null;
  }

  /** Takes the permit that {@link #obtain} and {@link #warm} need, if there is one. */
  boolean tryReserve() {
    return permits.tryAcquire();
  }

  void unreserve() {
    permits.release();
    onPermitFreed.run();
  }

  /** Returns whether the exchange's hold has taken over the wire, and with it the permit. */
  boolean carryOn(SoleWire wire, Exchange exchange) {
    Hold hold = exchange.hold();
    boolean adopted = hold != null && hold.adopt(this, wire, exchange);
    try {
      wire.carry(exchange);
    } finally {
      if (!adopted) {
        giveBack(wire);
      }
    }
    return adopted;
  }

  /** Makes one more wire ready, up to {@code enough}, and returns false if it could not connect. */
  boolean warm(int enough) {
    SoleWire stale;
    boolean wanted;
    synchronized (this) {
      SoleWire oldest = idle.peekLast();
      stale = oldest != null && !oldest.isFresh(System.nanoTime()) ? idle.removeLast() : null;
      wanted = all.size() < enough && idle.size() <= permits.availablePermits();
    }
    try {
      if (stale != null) {
        stale.ping();
        giveBack(stale);
      } else if (wanted) {
        giveBack(open());
      }
      return true;
    } catch (DialException e) {
      return false;
    }
  }

  /** Has the idle wires with such a pulse answer a PING, each on a thread of its own. */
  synchronized void ping(Predicate<Pulse> which) {
    for (Iterator<SoleWire> wires = idle.iterator(); wires.hasNext(); ) {
      SoleWire wire = wires.next();
      if (which.test(wire.pulse()) && tryReserve()) {
        wires.remove();
        endpoint.environment().threads().start(() -> pingAndGiveBack(wire));
      }
    }
  }

  private void pingAndGiveBack(SoleWire wire) {
    wire.ping();
    giveBack(wire);
    unreserve();
  }

  /** Closes the idle wires, because what broke another connection has most likely broken them. */
  void distrustIdle() {
    dropIdle(wire -> true, Counter.CONNECTIONS_DROPPED_SICK);
  }

  /** Closes each wire as it comes back, without waiting out blocking commands. */
  void close() {
    closed = true;
    dropIdle(wire -> true, Counter.CONNECTIONS_DROPPED_TOPOLOGY);
    endpoint.environment().threads().later(UNBLOCK_NANOS, this::dropBlocked);
  }

  /** Returns a wire for {@link #carryOn} or {@link #giveBack}, connecting if need be. */
  SoleWire obtain() throws DialException {
    for (SoleWire wire = takeIdle(false); wire != null; wire = takeIdle(false)) {
      if (!wire.isFresh(System.nanoTime())) {
        wire.ping();
      }
      if (wire.wire().isOpen()) {
        return wire;
      }
      giveBack(wire);
      distrustIdle();
    }
    return open();
  }

  private SoleWire open() throws DialException {
    SoleWire wire = new SoleWire(endpoint, endpoint.dial(), this::distrustIdle);
    synchronized (this) {
      all.add(wire);
      scheduleTrim();
    }
    return wire;
  }

  private synchronized @Nullable SoleWire takeIdle(boolean onlyFresh) {
    SoleWire wire = idle.peek();
    long now = System.nanoTime();
    for (; wire != null; wire = idle.peek()) {
      if (endpoint.isTooOld(wire.wire())) {
        drop(idle.pop(), Counter.CONNECTIONS_DROPPED_AGE);
      } else if (wire.idleNanos(now) > UNCHECKED_NANOS && wire.wire().hasInput()) {
        drop(idle.pop(), Counter.CONNECTIONS_DROPPED_ERROR);
      } else {
        return onlyFresh && !wire.isFresh(now) ? null : idle.pop();
      }
    }
    return null;
  }

  synchronized void giveBack(SoleWire wire) {
    if (closed || !wire.wire().isOpen()) {
      drop(wire, Counter.CONNECTIONS_DROPPED_TOPOLOGY);
    } else {
      idle.push(wire);
    }
  }

  private synchronized void scheduleTrim() {
    if (!trimScheduled && !all.isEmpty()) {
      trimScheduled = true;
      endpoint.environment().threads().later(IDLE_LIMIT_NANOS, this::trim);
    }
  }

  private synchronized void trim() {
    long now = System.nanoTime();
    dropIdle(wire -> wire.idleNanos(now) > IDLE_LIMIT_NANOS, Counter.CONNECTIONS_DROPPED_IDLE);
    trimScheduled = false;
    scheduleTrim();
  }

  private synchronized void dropIdle(Predicate<SoleWire> which, Counter reason) {
    idle.stream().filter(which).forEach(wire -> drop(wire, reason));
    idle.removeIf(which);
  }

  private synchronized void dropBlocked() {
    all.stream()
        .filter(SoleWire::isBlocked)
        .forEach(wire -> endpoint.drop(wire.wire(), Counter.CONNECTIONS_DROPPED_TOPOLOGY));
  }

  private void drop(SoleWire wire, Counter reason) {
    all.remove(wire);
    endpoint.drop(wire.wire(), reason);
  }
}

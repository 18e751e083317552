package dev.rubric.internal.connection;

import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.thread.BackOff;
import dev.rubric.internal.wire.DialException;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that carry exchanges on the pool's wires for callers who cannot: async ones, resends, and
 * those who would have to wait or connect.
 *
 * <p>Invariant: the exchanges of one origin form a lane, which has at most one courier, so they run
 * in order. An exchange stays at the head of its lane until a wire is ready for it, so closing
 * hands it on ahead of the others. The monitor guards the lanes. No thread is started under it, as
 * that may park, and a virtual thread would then be pinned.
 */
final class Couriers {
  private final Environment environment;
  private final Pool pool;
  private final Map<Object, Queue<Exchange>> lanes = new HashMap<>();

  /** The origins whose lanes have no courier, for want of a connection. */
  private final Queue<Object> unserved = new ArrayDeque<>();

  private volatile boolean anyUnserved;
  private volatile boolean closed;

  private enum Joined {
    NOTHING,
    LANE,
    NEW_LANE
  }

  Couriers(Environment environment, Pool pool) {
    this.environment = environment;
    this.pool = pool;
  }

  void submit(Exchange exchange, Object origin) {
    Joined joined = enqueue(exchange, origin);
    if (joined == Joined.NOTHING) {
      exchange.turnedAway();
    } else if (joined == Joined.NEW_LANE) {
      serve();
      if (anyUnserved) {
        environment.counters().add(Counter.CALLERS_BLOCKED);
      }
    }
  }

  /** Returns whether a call of this origin could go now without overtaking anyone. */
  synchronized boolean isClearFor(Object origin) {
    return unserved.isEmpty() && !lanes.containsKey(origin);
  }

  synchronized boolean hasLane(Object origin) {
    return lanes.containsKey(origin);
  }

  /** Starts couriers while lanes wait and the pool has room. */
  void serve() {
    while (anyUnserved) {
      Object origin = reserveForNext();
      if (origin == null) {
        return;
      }
      environment.threads().start(() -> deliver(origin));
    }
  }

  synchronized void forgetEnded() {
    lanes.values().forEach(lane -> lane.removeIf(Exchange::isOver));
    unserved.removeIf(origin -> firstOrEnd(origin) == null);
  }

  void close() {
    List<Exchange> waiting = new ArrayList<>();
    synchronized (this) {
      closed = true;
      lanes.values().forEach(waiting::addAll);
      lanes.clear();
      unserved.clear();
    }
    waiting.forEach(Exchange::turnedAway);
  }

  private synchronized Joined enqueue(Exchange exchange, Object origin) {
    if (closed) {
      return Joined.NOTHING;
    }
    Queue<Exchange> lane = lanes.get(origin);
    if (lane != null) {
      lane.add(exchange);
      return Joined.LANE;
    }
    lanes.put(origin, new ArrayDeque<>(List.of(exchange)));
    unserved.add(origin);
    anyUnserved = true;
    return Joined.NEW_LANE;
  }

  private synchronized @Nullable Object reserveForNext() {
    Object origin = !unserved.isEmpty() && pool.tryReserve() ? unserved.remove() : null;
    anyUnserved = !unserved.isEmpty();
    return origin;
  }

  private void deliver(Object origin) {
    boolean permitGone = false;
    try {
      for (Exchange next = firstOrEnd(origin); next != null; next = firstOrEnd(origin)) {
        permitGone = carry(next, origin);
        if (stepsAside(origin, permitGone)) {
          return;
        }
      }
    } finally {
      if (permitGone) {
        serve();
      } else {
        pool.unreserve();
      }
    }
  }

  /** Returns whether the exchange's hold has taken over the permit. */
  private boolean carry(Exchange exchange, Object origin) {
    for (int failures = 1; !closed && !exchange.isOver(); failures++) {
      try {
        SoleWire wire = pool.obtain();
        if (take(exchange, origin)) {
          return pool.carryOn(wire, exchange);
        }
        pool.giveBack(wire);
        return false;
      } catch (DialException e) {
        if (takeIfImpatient(exchange, origin, e.trouble())) {
          exchange.notSent(e.trouble());
          return false;
        }
        LockSupport.parkNanos(this, BackOff.nanosAfter(failures));
      }
    }
    take(exchange, origin);
    return false;
  }

  /** Returns false if the exchange has been handed on or forgotten. */
  private synchronized boolean take(Exchange exchange, Object origin) {
    Queue<Exchange> lane = lanes.get(origin);
    return lane != null && lane.remove(exchange);
  }

  private synchronized boolean takeIfImpatient(Exchange exchange, Object origin, Trouble trouble) {
    return !closed && !exchange.waitsAfter(trouble) && take(exchange, origin);
  }

  /** Returns the head of a lane, or ends the lane if it is empty. */
  private synchronized @Nullable Exchange firstOrEnd(Object origin) {
    Queue<Exchange> lane = lanes.get(origin);
    Exchange first = lane == null ? null : lane.peek();
    if (first == null) {
      lanes.remove(origin);
    }
    return first;
  }

  /** Sends a lane to the back of the line if others wait, so that a busy one starves no one. */
  private synchronized boolean stepsAside(Object origin, boolean must) {
    if (!must && unserved.isEmpty()) {
      return false;
    }
    if (firstOrEnd(origin) != null) {
      unserved.add(origin);
      anyUnserved = true;
    }
    return true;
  }
}

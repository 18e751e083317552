package dev.rubric.internal.connection;

import dev.rubric.internal.stats.Counter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Threads that carry exchanges on the pool's wires for callers who cannot: async ones, resends, and
 * those who would have to wait or connect.
 *
 * <p>Invariant: the exchanges of one origin form a lane, which has at most one courier, so they run
 * in order. The monitor guards the lanes. No thread is started under it, as that may park, and a
 * virtual thread would then be pinned.
 */
final class Couriers {
  private final Environment environment;
  private final Pool pool;
  private final Map<Object, Queue<Exchange>> lanes = new HashMap<>();

  /** The origins whose lanes have no courier, for want of a connection. */
  private final Queue<Object> unserved = new ArrayDeque<>();

  private volatile boolean anyUnserved;
  private boolean closed;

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
    forgetExpired();
    unserved.add(origin);
    anyUnserved = true;
    return Joined.NEW_LANE;
  }

  private synchronized @Nullable Object reserveForNext() {
    Object origin = !unserved.isEmpty() && pool.tryReserve() ? unserved.remove() : null;
    anyUnserved = !unserved.isEmpty();
    return origin;
  }

  /** Keeps the line short while blocking commands hold every connection for a long time. */
  private void forgetExpired() {
    while (!unserved.isEmpty()) {
      Queue<Exchange> lane = lanes.get(unserved.peek());
      if (lane != null && !lane.stream().allMatch(Exchange::isOver)) {
        return;
      }
      lanes.remove(unserved.remove());
    }
  }

  private void deliver(Object origin) {
    boolean permitGone = false;
    try {
      for (Exchange next = next(origin); next != null; next = next(origin)) {
        permitGone = pool.carry(next);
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

  private synchronized @Nullable Exchange next(Object origin) {
    Queue<Exchange> lane = lanes.get(origin);
    Exchange next = lane == null ? null : lane.poll();
    if (next == null) {
      lanes.remove(origin);
    }
    return next;
  }

  /** Sends a lane to the back of the line if others wait, so that a busy one starves no one. */
  private synchronized boolean stepsAside(Object origin, boolean must) {
    if (!must && unserved.isEmpty()) {
      return false;
    }
    Queue<Exchange> lane = lanes.get(origin);
    if (lane == null || lane.isEmpty()) {
      lanes.remove(origin);
    } else {
      unserved.add(origin);
      anyUnserved = true;
    }
    return true;
  }
}

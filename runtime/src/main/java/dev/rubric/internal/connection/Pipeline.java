package dev.rubric.internal.connection;

import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.DialException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The queue in front of a server's shared connection. One writer thread sends all that has gathered
 * in a single system call, and opens a new connection when there is work and the last one has
 * ended.
 *
 * <p>Invariants: exchanges are written in the order queued, and never on a new connection while an
 * older one may still answer. While {@code asleep} is set, the writer holds no exchange.
 */
final class Pipeline {
  /** The least time between a failed attempt to connect and the next. */
  private static final long REDIAL_NANOS = 5_000_000;

  private static final int WY = Integer.getInteger("wy", 0);

  private final Endpoint endpoint;
  private final Runnable onBroken;
  private final Queue<Exchange> queue = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean started = new AtomicBoolean();
  private final AtomicBoolean asleep = new AtomicBoolean(true);
  private volatile @Nullable Thread writer;
  private volatile @Nullable SharedWire shared;
  private volatile boolean closed;

  Pipeline(Endpoint endpoint, Runnable onBroken) {
    this.endpoint = endpoint;
    this.onBroken = onBroken;
  }

  void submit(Exchange exchange) {
    queue.add(exchange);
    if (closed) {
      turnAwayQueued();
    } else if (asleep.get() && asleep.compareAndSet(true, false)) {
      if (!started.get() && started.compareAndSet(false, true)) {
        endpoint.environment().threads().start(this::writeUntilClosed);
      }
      wakeWriter();
    }
  }

  /** Returns whether all that this thread submitted has been answered or given back. */
  boolean isIdle() {
    if (!queue.isEmpty() || !asleep.get()) {
      return false;
    }
    SharedWire current = shared;
    return current == null || current.isIdle();
  }

  /** Gives back what is queued. What has been written keeps its time to be answered. */
  void close() {
    closed = true;
    wakeWriter();
    turnAwayQueued();
  }

  private void wakeWriter() {
    LockSupport.unpark(writer);
  }

  private void turnAwayQueued() {
    for (Exchange exchange = queue.poll(); exchange != null; exchange = queue.poll()) {
      exchange.turnedAway();
    }
  }

  private void writeUntilClosed() {
    writer = Thread.currentThread();
    while (!closed) {
      SharedWire current = shared;
      if (queue.isEmpty()) {
        sleepUntilWork();
      } else if (current == null || current.hasEnded()) {
        connect();
      } else if (!current.isReady()) {
        LockSupport.park(this);
      } else if (current.isTooOld()) {
        current.retire(Counter.CONNECTIONS_DROPPED_AGE);
      } else {
        writeBatch(current);
      }
    }
    SharedWire last = shared;
    if (last != null) {
      last.retire(Counter.CONNECTIONS_DROPPED_TOPOLOGY);
    }
  }

  private void sleepUntilWork() {
    asleep.set(true);
    if (queue.isEmpty() && !closed) {
      LockSupport.park(this);
    }
    asleep.set(false);
  }

  @SuppressWarnings("ThreadPriorityCheck")
  private void writeBatch(SharedWire current) {
    int yields = WY;
    while (current.isReady() && !closed) {
      Exchange exchange = queue.poll();
      if (exchange == null) {
        if (yields-- > 0) {
          Thread.yield();
          continue;
        }
        break;
      }
      current.write(exchange);
    }
    current.flush();
  }

  private void connect() {
    try {
      SharedWire fresh = new SharedWire(endpoint, endpoint.dial(), this::wakeWriter, onBroken);
      shared = fresh;
      endpoint.environment().threads().start(fresh::readReplies);
      writeBatch(fresh);
    } catch (DialException e) {
      // Only those queued by now: one that comes straight back waits for the next attempt.
      for (int left = queue.size(); left > 0; left--) {
        Exchange exchange = queue.poll();
        if (exchange != null) {
          exchange.notSent(e.trouble());
        }
      }
      long until = System.nanoTime() + REDIAL_NANOS;
      for (long left = REDIAL_NANOS; left > 0 && !closed; left = until - System.nanoTime()) {
        LockSupport.parkNanos(this, left);
      }
    }
  }
}

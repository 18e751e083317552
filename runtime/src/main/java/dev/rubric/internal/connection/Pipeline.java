package dev.rubric.internal.connection;

import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.thread.BackOff;
import dev.rubric.internal.wire.DialException;
import dev.rubric.internal.wire.Pulse;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The queue in front of a server's shared connection. One writer thread sends all that has gathered
 * in a single system call, and opens a new connection when there is work and the last one has
 * ended.
 *
 * <p>Invariant: exchanges are written in the order queued, and never on a new connection while an
 * older one may still answer an async call. They keep their places while connecting fails. The
 * monitor keeps two threads from taking exchanges out to be routed again at the same time.
 */
final class Pipeline {
  private final Endpoint endpoint;
  private final Runnable onBroken;
  private final Queue<Exchange> queue = new ConcurrentLinkedQueue<>();
  private final Pacer pacer = new Pacer();
  private final AtomicBoolean started = new AtomicBoolean();
  private volatile @Nullable SharedWire shared;
  private volatile boolean closed;
  private volatile boolean sweeping;
  private int failedDials;

  Pipeline(Endpoint endpoint, Runnable onBroken) {
    this.endpoint = endpoint;
    this.onBroken = onBroken;
  }

  void submit(Exchange exchange) {
    queue.add(exchange);
    pacer.queued();
    if (closed) {
      turnAwayQueued();
    } else if (!started.get() && started.compareAndSet(false, true)) {
      endpoint.environment().threads().start(this::writeUntilClosed);
    }
  }

  void callerResumed() {
    pacer.callerResumed();
  }

  /** Returns whether a call that nobody waits for any more holds up the connection. */
  boolean isStalled() {
    SharedWire current = shared;
    return current != null && current.isStalled();
  }

  /** Returns the pulse of the connection in use, if there is one. */
  @Nullable Pulse pulse() {
    SharedWire current = shared;
    return current == null || current.hasEnded() ? null : current.pulse();
  }

  /**
   * Removes the exchanges that are over, even while the writer is stuck in the socket. The writer
   * looks at {@code sweeping} before each one that it takes, so at most the head goes meanwhile.
   * That one is spared, and so the pacer counts none twice.
   */
  @SuppressWarnings("ReferenceEquality")
  synchronized void forgetEnded() {
    sweeping = true;
    Exchange head = queue.peek();
    if (head != null) {
      remove(exchange -> exchange != head && exchange.isOver());
    }
    sweeping = false;
    pacer.nudge();
  }

  /** Gives back what is queued. What has been written keeps its time to be answered. */
  synchronized void close() {
    closed = true;
    pacer.nudge();
    turnAwayQueued();
  }

  private synchronized void turnAwayQueued() {
    for (Exchange exchange = queue.poll(); exchange != null; exchange = queue.poll()) {
      exchange.turnedAway();
    }
  }

  private void writeUntilClosed() {
    pacer.attach();
    while (!closed) {
      SharedWire current = shared;
      if (queue.isEmpty()) {
        pacer.awaitWork();
      } else if (current == null || current.hasEnded()) {
        connect();
      } else if (current.mayBeBypassed()) {
        current.retire(Counter.CONNECTIONS_DROPPED_TIMEOUT);
        shared = null;
      } else if (sweeping || !current.takes(queue.peek())) {
        pacer.awaitNudge();
      } else if (current.isTooOld()) {
        current.retire(Counter.CONNECTIONS_DROPPED_AGE);
      } else {
        writeBatch(current);
        pacer.awaitBatch();
      }
    }
    SharedWire last = shared;
    if (last != null) {
      last.retire(Counter.CONNECTIONS_DROPPED_TOPOLOGY);
    }
  }

  private void writeBatch(SharedWire current) {
    int taken = 0;
    for (; !closed && !sweeping && current.takes(queue.peek()); taken++) {
      Exchange exchange = queue.poll();
      if (exchange == null) {
        break;
      }
      current.write(exchange);
    }
    pacer.taken(taken);
    current.flush();
  }

  private void connect() {
    try {
      SharedWire fresh = new SharedWire(endpoint, endpoint.dial(), pacer, onBroken);
      failedDials = 0;
      shared = fresh;
      endpoint.environment().threads().start(fresh::readReplies);
      writeBatch(fresh);
    } catch (DialException e) {
      for (Exchange exchange : remove(queued -> !queued.waitsAfter(e.trouble()))) {
        exchange.notSent(e.trouble());
      }
      long until = System.nanoTime() + BackOff.nanosAfter(++failedDials);
      while (!closed && until - System.nanoTime() > 0) {
        pacer.rest(until - System.nanoTime());
      }
    }
  }

  private synchronized List<Exchange> remove(Predicate<Exchange> which) {
    List<Exchange> leaving = new ArrayList<>();
    queue.removeIf(exchange -> which.test(exchange) && leaving.add(exchange));
    pacer.taken(leaving.size());
    return leaving;
  }
}

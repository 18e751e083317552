package dev.rubric.internal.connection;

import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Prelude;
import dev.rubric.internal.wire.Pulse;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/**
 * All connections to one server, and the choice between them. Calls share one pipelined connection,
 * except that:
 *
 * <ul>
 *   <li>a blocking command, a WATCH, and any call in exclusive mode, holds a pooled connection
 *       alone;
 *   <li>a few blocking callers each do their own I/O on a pooled one, which saves two hand-overs.
 * </ul>
 */
public final class Connections {
  /** The most callers for whom a socket each can be faster than a shared one. */
  public static final int FEW = 8;

  /** Calls further apart than this are not worth a connection of their own. */
  private static final long BUSY_NANOS = 100_000_000;

  /** How long a server that refused one more connection is not asked for another. */
  private static final long WARM_AGAIN_NANOS = 1_000_000_000;

  /** How long ended exchanges gather in the queues, so that one pass removes many. */
  private static final long SWEEP_NANOS = 250_000_000;

  private final Endpoint endpoint;
  private final Environment environment;
  private final boolean exclusive;
  private final Pool pool;
  private final Couriers couriers;
  private final Pipeline pipeline;
  private final AtomicBoolean warming = new AtomicBoolean();
  private final AtomicBoolean sweepDue = new AtomicBoolean();
  private final Queue<Feed> feeds = new ConcurrentLinkedQueue<>();
  private volatile boolean closed;
  private volatile long lastWanted = System.nanoTime() - BUSY_NANOS;

  public Connections(Endpoint endpoint) {
    this.endpoint = endpoint;
    environment = endpoint.environment();
    Settings.Connections settings = environment.settings().connections();
    exclusive = settings.exclusive();
    pool = new Pool(endpoint, settings.max() - 1, this::permitFreed);
    couriers = new Couriers(environment, pool);
    pipeline = new Pipeline(endpoint, pool::distrustIdle);
  }

  /** Who is at hand to carry an exchange. */
  public enum Sender {
    /** Nobody: the thread that submits it must not be held up. */
    ABSENT,
    /** Its caller, who waits for it, and is one of many. */
    IN_A_CROWD,
    /** Its caller, who waits for it, is one of few, and has no earlier call to overtake. */
    NEARLY_ALONE
  }

  public void submit(Exchange exchange, Job job, Sender sender) {
    boolean alone = job.blocks() || exchange.hold() != null;
    if (alone || (exclusive && !exchange.isFromHolder())) {
      Object origin = alone ? exchange : exchange.origin();
      if (sender == Sender.ABSENT || !couriers.isClearFor(origin) || !pool.tryCarry(exchange)) {
        couriers.submit(exchange, origin);
      }
    } else if (sender != Sender.NEARLY_ALONE || pipeline.isStalled()) {
      pipeline.submit(exchange);
    } else if (!pool.tryCarry(exchange)) {
      pipeline.submit(exchange);
      warmIfBusy();
    }
  }

  /** Opens a connection for pushes, which is dropped after one to two silent beats. */
  public Feed openFeed(Duration beat, Feed.Listener listener) {
    Feed feed = new Feed(endpoint.blameless(), beat.toNanos(), listener);
    feeds.removeIf(Feed::hasEnded);
    feeds.add(feed);
    if (closed) {
      feed.close(Counter.CONNECTIONS_DROPPED_TOPOLOGY);
    }
    environment.threads().start(feed::listen);
    return feed;
  }

  /** Pings the connections under a prelude that have answered nothing since {@code time}. */
  public void keepAlive(Prelude prelude, long time) {
    Predicate<Pulse> quiet = pulse -> pulse.prelude() == prelude && !pulse.aliveSince(time);
    pool.ping(quiet);
    Pulse shared = pipeline.pulse();
    if (shared != null && quiet.test(shared)) {
      Duration timeout = environment.settings().calls().timeout();
      new Query(environment, List.of(Command.PING), timeout, pong -> {}, trouble -> {})
          .sendOn(this);
    }
  }

  /** Learns that a caller who waited for a reply is running again. */
  public void callerResumed() {
    pipeline.callerResumed();
  }

  /**
   * Learns that an exchange has ended unsent. It no longer counts against the queue bound, so it
   * must not stay in a queue that is stuck.
   */
  public void withdrawn() {
    if (!sweepDue.get() && sweepDue.compareAndSet(false, true)) {
      environment.threads().later(SWEEP_NANOS, this::sweep);
    }
  }

  /** Returns whether calls of this origin wait for, or are on, a pooled connection. */
  public boolean hasLane(Object origin) {
    return couriers.hasLane(origin);
  }

  /** Sends a question of the client's own, which must not wait for a pooled connection. */
  void submit(Query query) {
    pipeline.submit(query);
  }

  /** Gives back what has not been sent, and closes each connection after its last reply. */
  public void close() {
    closed = true;
    for (Feed feed : feeds) {
      feed.close(Counter.CONNECTIONS_DROPPED_TOPOLOGY);
    }
    couriers.close();
    pool.close();
    pipeline.close();
  }

  private void sweep() {
    sweepDue.set(false);
    pipeline.forgetEnded();
    couriers.forgetEnded();
  }

  private void permitFreed() {
    couriers.serve();
  }

  private void warmIfBusy() {
    long now = System.nanoTime();
    boolean busy = now - lastWanted < BUSY_NANOS;
    lastWanted = now;
    if (busy && !warming.get() && warming.compareAndSet(false, true)) {
      environment.threads().start(this::warm);
    }
  }

  private void warm() {
    boolean warmed = false;
    if (pool.tryReserve()) {
      try {
        warmed = pool.warm(FEW);
      } finally {
        pool.unreserve();
      }
    }
    environment.threads().later(warmed ? 0 : WARM_AGAIN_NANOS, () -> warming.set(false));
  }
}

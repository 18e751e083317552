package dev.rubric.internal.cache;

import dev.rubric.Reply;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.route.Node;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The tracker of each node that cached reads go to. They are opened on demand and kept, with a
 * heartbeat on the connections that read, until all entries have expired.
 */
final class Trackers {
  private static final long REOPEN_NANOS = 100_000_000;
  private static final long ASK_AGAIN_NANOS = 60_000_000_000L;

  private final Environment environment;
  private final Store store;
  private final Map<Node, Opened> byNode = new ConcurrentHashMap<>();
  private final AtomicBoolean beating = new AtomicBoolean();
  private final AtomicBoolean warned = new AtomicBoolean();
  private volatile boolean lacksPttl;
  private final AtomicLong neededUntil = new AtomicLong(System.nanoTime());

  private record Opened(Tracker tracker, long time) {
    boolean isSpent(long now) {
      return tracker.hasEnded()
          && now - time >= (tracker.wasRefused() ? ASK_AGAIN_NANOS : REOPEN_NANOS);
    }
  }

  Trackers(Environment environment, Store store) {
    this.environment = environment;
    this.store = store;
  }

  /** Returns a node's tracker, which may not be ready yet, or may have ended a moment ago. */
  Tracker at(Node node) {
    Opened known = byNode.get(node);
    return (known != null && !known.tracker().hasEnded() ? known : reopen(node)).tracker();
  }

  /** Notes that an entry may live until then. */
  void needUntil(long time) {
    if (time - neededUntil.get() > 0) {
      // With some to spare, so that this is seldom written.
      neededUntil.accumulateAndGet(time + Tracker.STALENESS_NANOS, (a, b) -> a - b > 0 ? a : b);
    }
  }

  boolean isUsable() {
    return !lacksPttl;
  }

  /** Learns of an error reply to a read or to the PTTL before it. */
  void rejected(Reply.Failure error) {
    String text = error.message().toLowerCase(Locale.ROOT);
    if (text.matches("(noperm|err unknown command)[^`']*[`']pttl[`'].*")) {
      lacksPttl = true;
      unsupported("the server refused PTTL");
    }
  }

  void ended() {
    store.sweepSoon();
  }

  void unsupported(String why) {
    if (warned.compareAndSet(false, true)) {
      environment
          .threads()
          .log(
              log ->
                  log.warn(
                      "@Cached methods read from the server each time: {}. The cache needs CLIENT ID,"
                          + " CLIENT TRACKING with REDIRECT, CLIENT CACHING and PTTL.",
                      why));
    }
  }

  private synchronized Opened reopen(Node node) {
    long now = System.nanoTime();
    Opened opened = byNode.get(node);
    if (opened == null || opened.isSpent(now)) {
      opened = new Opened(new Tracker(this, store, node), now);
      byNode.put(node, opened);
      needUntil(now + Tracker.STALENESS_NANOS);
      opened.tracker().start();
    }
    if (beating.compareAndSet(false, true)) {
      environment.threads().later(Tracker.BEAT.toNanos(), this::beat);
    }
    return opened;
  }

  private synchronized void beat() {
    long now = System.nanoTime();
    boolean needed = now - neededUntil.get() < 0;
    byNode.entrySet().removeIf(each -> each.getKey().isClosed() || each.getValue().isSpent(now));
    byNode.forEach(
        (node, opened) -> {
          if (!needed) {
            opened.tracker().close();
          } else if (opened.tracker().isReady()) {
            node.connections().keepAlive(opened.tracker(), now - Tracker.BEAT.toNanos());
          }
        });
    beating.set(needed);
    if (needed) {
      environment.threads().later(Tracker.BEAT.toNanos(), this::beat);
    }
  }
}

package dev.rubric.internal.cache;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.connection.Feed;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Prelude;
import dev.rubric.internal.wire.Pulse;
import dev.rubric.internal.wire.Trouble;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The connection on which one server sends its invalidations. Reads stay on the connections that
 * carry other calls, which redirect their tracking here. So an entry is good only while both this
 * link and the connection that read it are known to be alive. A tracker that ends is never reused.
 */
final class Tracker implements Feed.Listener, Prelude {
  /** The most by which a hit can lag behind another client's write. */
  static final long STALENESS_NANOS = 1_000_000_000;

  static final Duration BEAT = Duration.ofMillis(250);

  private static final Duration FEED_BEAT = Duration.ofMillis(400);
  private static final long OPENING_NANOS = 80_000_000;
  private static final Command SERVER_INFO = Command.of("INFO", "server");
  private static final Command CACHING = Command.of("CLIENT", "CACHING", "YES");

  private final Trackers owner;
  private final Store store;
  private final Feed feed;
  private final CompletableFuture<Boolean> opened = new CompletableFuture<>();
  private final long openBy = System.nanoTime() + OPENING_NANOS;

  /** These are set on the feed's thread before {@code ready}. */
  private Step step = Step.IDENTIFYING_SERVER;

  private String runId = "";
  private List<Command> setUp = List.of();
  private volatile boolean ready;
  private volatile boolean refused;
  private Entry.@Nullable Source lastSource;

  private enum Step {
    IDENTIFYING_SERVER,
    LEARNING_ID,
    SUBSCRIBING,
    LISTENING
  }

  Tracker(Trackers owner, Store store, Node node) {
    this.owner = owner;
    this.store = store;
    feed = node.connections().openFeed(FEED_BEAT, this);
  }

  /** Nothing is received before this. */
  void start() {
    feed.send(SERVER_INFO);
    feed.send(Command.of("CLIENT", "ID"));
  }

  /** Waits until the tracker is ready or has failed, but only while it is new. */
  void awaitOpening(long mostNanos) {
    if (!opened.isDone()) {
      Waits.await(opened, Math.min(mostNanos, openBy - System.nanoTime()));
    }
  }

  boolean isReady() {
    return ready && !feed.hasEnded();
  }

  boolean hasEnded() {
    return feed.hasEnded();
  }

  /** Returns whether the server turned tracking down, as opposed to the link failing. */
  boolean wasRefused() {
    return refused;
  }

  /** Returns whether each write older than the bound, to a key read on that wire, has been told. */
  boolean vouchesFor(Pulse reader, long now) {
    long horizon = now - STALENESS_NANOS;
    return reader.aliveSince(horizon) && feed.completeUpTo() - horizon >= 0 && !feed.hasEnded();
  }

  /** Entries that were read on the same connection, one after another, share their source. */
  Entry.Source source(Pulse reader) {
    Entry.Source last = lastSource;
    if (last == null || last.reader() != reader) {
      last = new Entry.Source(this, reader, null);
      lastSource = last;
    }
    return last;
  }

  void close() {
    feed.close(Counter.CONNECTIONS_DROPPED_IDLE);
  }

  @Override
  public boolean isCurrent() {
    return !feed.hasEnded();
  }

  @Override
  public List<Command> setUp() {
    return setUp;
  }

  @Override
  public Command prefix() {
    return CACHING;
  }

  /** One name may lead to several servers, where the same id is another client's. */
  @Override
  public boolean accepts(List<Reply> toSetUp, List<Reply> toPrefixes) {
    if (!toSetUp.isEmpty() && !runId(toSetUp.get(0)).equals(runId)) {
      feed.close(Counter.CONNECTIONS_DROPPED_TOPOLOGY);
      return false;
    }
    return (toSetUp.isEmpty() || allSucceeded(toSetUp.subList(1, 2))) && allSucceeded(toPrefixes);
  }

  @Override
  public void received(Reply reply) {
    if (step == Step.IDENTIFYING_SERVER) {
      runId = runId(reply);
      step = Step.LEARNING_ID;
    } else if (reply instanceof Reply.Failure error) {
      fail(error);
    } else if (step == Step.LEARNING_ID) {
      Command redirect =
          Command.of("CLIENT", "TRACKING", "ON", "REDIRECT", reply.asString(), "OPTIN");
      setUp = List.of(SERVER_INFO, redirect);
      // RESP2 delivers only to subscribers. RESP3 does without, and so needs no right to channels.
      if (feed.speaksResp3()) {
        listen();
      } else {
        step = Step.SUBSCRIBING;
        feed.send(Command.of("SUBSCRIBE", "__redis__:invalidate"));
      }
    } else if (step == Step.SUBSCRIBING) {
      listen();
    } else {
      invalidate(reply.asList());
    }
  }

  @Override
  public void ended(Trouble trouble) {
    opened.complete(false);
    owner.ended();
  }

  private boolean allSucceeded(List<Reply> replies) {
    for (Reply reply : replies) {
      if (reply instanceof Reply.Failure error) {
        fail(error);
        return false;
      }
    }
    return true;
  }

  private void listen() {
    step = Step.LISTENING;
    ready = true;
    opened.complete(true);
  }

  /** The keys come last, in a push and in a message alike. Nil stands for all keys. */
  private void invalidate(List<Reply> message) {
    if (message.get(message.size() - 1) instanceof Reply.Array keys) {
      keys.elements().forEach(key -> store.invalidate(new RedisKey(key.asBytes())));
    } else {
      store.invalidateAll();
    }
  }

  private void fail(Reply.Failure error) {
    boolean passing = !List.of("ERR", "NOPERM").contains(error.code());
    if (!passing && !feed.hasEnded() && !error.message().contains("does not exist")) {
      refused = true;
      owner.unsupported("the server answered " + error.code());
    }
    feed.close(Counter.CONNECTIONS_DROPPED_ERROR);
  }

  /** Returns the empty text where INFO is not allowed. */
  private static String runId(Reply info) {
    String text = info instanceof Reply.Bulk ? info.asString() : "";
    return text.lines().filter(line -> line.startsWith("run_id:")).findFirst().orElse("");
  }
}

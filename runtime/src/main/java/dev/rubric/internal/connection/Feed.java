package dev.rubric.internal.connection;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.DialException;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Trouble;
import dev.rubric.internal.wire.Wire;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One connection on which the server speaks unasked, with a thread that reads it and a PING that
 * finds a dead link. It is not reopened: its owner opens another. No method blocks.
 *
 * <p>Invariant: only the thread that has set {@code writing} writes.
 */
public final class Feed {
  private static final Reply PONG = new Reply.Status("PONG");
  private static final Reply SUBSCRIBED_PONG = new Reply.Bulk("pong".getBytes(US_ASCII));

  /** Called on the feed's thread, which it must not hold up. */
  public interface Listener {
    /** Takes each reply and push but a PONG. A push comes as an array, as under RESP2. */
    void received(Reply reply);

    /** Comes last, once, however the feed ends or fails to begin. */
    void ended(Trouble trouble);
  }

  private final Endpoint endpoint;
  private final long beatNanos;
  private final Listener listener;
  private final Queue<Command> outbox = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean writing = new AtomicBoolean();
  private volatile @Nullable Wire wire;
  private volatile boolean ended;
  private volatile boolean heard = true;
  private volatile boolean pinged;
  private volatile long pingedAt;
  private volatile long completeUpTo = System.nanoTime();

  Feed(Endpoint endpoint, long beatNanos, Listener listener) {
    this.endpoint = endpoint;
    this.beatNanos = beatNanos;
    this.listener = listener;
  }

  /** Sends a command, in order, as soon as the connection is open. */
  public void send(Command command) {
    outbox.add(command);
    startWriting();
  }

  /**
   * Returns a time such that all that the server had sent before it has reached the listener. It
   * holds only until the first error reply.
   */
  public long completeUpTo() {
    return completeUpTo;
  }

  /** Is known once the connection is open. */
  public boolean speaksResp3() {
    Wire open = wire;
    return open != null && open.speaksResp3();
  }

  public boolean hasEnded() {
    return ended;
  }

  public void close(Counter reason) {
    ended = true;
    Wire open = wire;
    if (open != null) {
      endpoint.drop(open, reason);
    }
  }

  /** The reading thread's whole life. */
  void listen() {
    Trouble trouble;
    try {
      trouble = readAll(endpoint.dial());
    } catch (DialException e) {
      trouble = e.trouble();
    }
    ended = true;
    outbox.clear();
    listener.ended(trouble);
  }

  private Trouble readAll(Wire open) {
    wire = open;
    if (ended) {
      close(Counter.CONNECTIONS_DROPPED_IDLE);
    }
    open.beforeWaiting(() -> heard = true);
    startWriting();
    endpoint.environment().threads().later(beatNanos, () -> beat(open));
    try {
      while (true) {
        Reply reply = open.readReplyOrPush();
        if (isPong(reply)) {
          completeUpTo = pingedAt;
          pinged = false;
        } else {
          if (reply instanceof Reply.Failure) {
            // It may be the answer to the PING, from a server that is busy or does not allow it.
            pinged = false;
          }
          listener.received(reply);
        }
      }
    } catch (IOException | RuntimeException | Error e) {
      Trouble trouble = Trouble.of(e);
      endpoint.dropBroken(open, trouble);
      return trouble;
    }
  }

  private void beat(Wire open) {
    if (!open.isOpen()) {
      return;
    }
    if (pinged && !heard) {
      endpoint.dropAbandoned(open, /* timedOut= */ true);
      return;
    }
    heard = false;
    if (!pinged) {
      pingedAt = System.nanoTime();
      pinged = true;
      send(Command.PING);
    }
    endpoint.environment().threads().later(beatNanos, () -> beat(open));
  }

  private void startWriting() {
    Wire open = wire;
    if (open != null && !outbox.isEmpty() && writing.compareAndSet(false, true)) {
      endpoint.environment().threads().start(() -> writeAll(open));
    }
  }

  private void writeAll(Wire open) {
    try {
      for (Command command = outbox.poll(); command != null; command = outbox.poll()) {
        Message message = Message.of(Job.ofClient(command));
        open.write(message, open.frame(message));
      }
      open.flush();
      writing.set(false);
      startWriting();
    } catch (IOException | RuntimeException | Error e) {
      endpoint.dropBroken(open, Trouble.of(e));
    }
  }

  private static boolean isPong(Reply reply) {
    return reply instanceof Reply.Array array
        ? array.elements().size() == 2 && array.elements().get(0).equals(SUBSCRIBED_PONG)
        : reply.equals(PONG);
  }
}

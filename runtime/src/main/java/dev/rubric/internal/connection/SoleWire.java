package dev.rubric.internal.connection;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Pulse;
import dev.rubric.internal.wire.Trouble;
import dev.rubric.internal.wire.Wire;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import java.util.concurrent.Future;

/**
 * A socket that one thread at a time holds alone, and writes and reads itself. It is closed when
 * its exchange is abandoned, so it is never used again with a reply unread.
 */
final class SoleWire implements Carrier {
  /**
   * Nobody reads an idle socket, so nobody sees it close, and a write sent into a closed socket has
   * an unknown outcome. After this long, half of the shortest idle timeout that a server can have,
   * the wire has to answer a PING before it carries a call.
   */
  private static final long FRESH_NANOS = 500_000_000;

  private static final Message PING = Message.of(Job.ofClient(Command.PING));

  private final Endpoint endpoint;
  private final Wire wire;
  private final Runnable onBroken;
  private long lastUsed = System.nanoTime();
  private volatile boolean blocked;

  SoleWire(Endpoint endpoint, Wire wire, Runnable onBroken) {
    this.endpoint = endpoint;
    this.wire = wire;
    this.onBroken = onBroken;
  }

  Wire wire() {
    return wire;
  }

  long idleNanos(long now) {
    return now - lastUsed;
  }

  boolean isFresh(long now) {
    return idleNanos(now) < FRESH_NANOS;
  }

  /** Returns whether a blocking command is waiting on the wire. */
  boolean isBlocked() {
    return blocked;
  }

  /** Sends an exchange and reads its replies. Afterwards the wire is closed or fit for another. */
  void carry(Exchange exchange) {
    Message message = exchange.claim(this);
    if (message == null) {
      return;
    }
    List<Reply> replies;
    blocked = message.job().blocks();
    try {
      replies = roundTrip(message, exchange.start);
    } catch (IOException | RuntimeException | Error e) {
      exchange.lost(this, broke(e));
      return;
    } finally {
      blocked = false;
    }
    if (!exchange.answered(this, replies)) {
      abandon(false);
    }
  }

  /** Makes the wire fresh again, or closes it. */
  void ping() {
    long timeout = endpoint.access().connectTimeout().toNanos();
    Future<?> timer =
        endpoint.environment().threads().unlessCancelled(timeout, () -> abandon(false));
    try {
      roundTrip(PING, System.nanoTime());
    } catch (IOException | RuntimeException | Error e) {
      broke(e);
    }
    if (!timer.cancel(false)) {
      abandon(false);
    }
  }

  @Override
  public Pulse pulse() {
    return wire.pulse();
  }

  @Override
  public boolean abandon(boolean timedOut) {
    endpoint.dropAbandoned(wire, timedOut);
    return true;
  }

  private List<Reply> roundTrip(Message message, long start) throws IOException {
    List<Reply> replies = wire.exchange(message);
    if (wire.hasUnreadReply()) {
      throw new ProtocolException("the server sent a reply that nobody asked for");
    }
    wire.pulse().answered(start);
    lastUsed = System.nanoTime();
    return replies;
  }

  private Trouble broke(Throwable thrown) {
    Trouble trouble = Trouble.of(thrown);
    if (Thread.currentThread().isInterrupted()) {
      // An interrupt closes the socket under a virtual thread, which is not the server's fault.
      abandon(false);
    } else if (endpoint.dropBroken(wire, trouble)) {
      onBroken.run();
    }
    return trouble;
  }
}

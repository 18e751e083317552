package dev.rubric.internal.connection;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.wire.DialException;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Trouble;
import dev.rubric.internal.wire.Wire;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A connection that stays subscribed, with a thread that reads it. It passes on all that the server
 * sends, confirmations included. Its owner keeps it alive by calling {@link #beat} now and then,
 * from one thread.
 */
public final class Feed {
  private static final Message PING = Message.of(Job.ofClient(Command.of("PING")));

  private final Endpoint endpoint;
  private final Message subscribe;
  private final Consumer<Reply> listener;
  private volatile boolean running;
  private volatile boolean heard;
  private volatile @Nullable Wire subscribed;

  public Feed(Endpoint endpoint, Command subscribe, Consumer<Reply> listener) {
    this.endpoint = endpoint;
    this.subscribe = Message.of(Job.ofClient(subscribe));
    this.listener = listener;
  }

  /** Subscribes if need be, or drops a connection that has been silent since the last beat. */
  public void beat() {
    Wire wire = subscribed;
    if (!running) {
      running = true;
      endpoint.environment().threads().start(this::listen);
    } else if (wire != null && !heard) {
      endpoint.dropAbandoned(wire, true);
    } else if (wire != null) {
      heard = false;
      // At most one PING is unanswered, so the socket's buffer has room and this cannot block.
      send(wire, PING);
    }
  }

  private void listen() {
    try {
      Wire wire = endpoint.dial();
      send(wire, subscribe);
      heard = true;
      subscribed = wire;
      readAll(wire);
    } catch (DialException e) {
      // The endpoint has counted it, and the next beat tries again.
    } finally {
      subscribed = null;
      running = false;
    }
  }

  private void readAll(Wire wire) {
    try {
      while (true) {
        Reply reply = wire.readReplyOrPush();
        heard = true;
        listener.accept(reply);
      }
    } catch (IOException | RuntimeException | Error e) {
      endpoint.dropBroken(wire, Trouble.of(e));
    }
  }

  private void send(Wire wire, Message message) {
    try {
      wire.write(message);
      wire.flush();
    } catch (IOException e) {
      endpoint.dropBroken(wire, Trouble.of(e));
    }
  }
}

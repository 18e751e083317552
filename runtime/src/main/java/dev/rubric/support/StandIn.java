package dev.rubric.support;

import dev.rubric.Redis;
import dev.rubric.internal.Client;
import dev.rubric.internal.config.Assembly;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.config.UriReader;
import dev.rubric.internal.connection.Deadlines;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.stats.Counters;
import dev.rubric.internal.thread.Threads;
import dev.rubric.internal.wire.MemoryDialer;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * A real client whose connections end in this JVM. It exists for the mock in {@code
 * rubric-testing}, which may be on the class path and so cannot use a qualified export.
 */
public final class StandIn {
  /** One connection, from the server's side. Thread-safe. */
  public interface Line {
    /** Sends RESP3 to the client. Does nothing once the line is closed. */
    void send(byte[] resp);

    /** Closes the line. The client still reads what was sent before. */
    void hangUp();

    /** Returns false once either side has closed the line. */
    boolean isOpen();
  }

  /** One Lua file, or a script that is written in place. */
  public record Source(String name, String text) {}

  /**
   * One command. A script is an EVAL with the name of its last source in place of its text.
   *
   * @param script empty for any other command
   */
  public record Words(List<byte[]> words, List<Source> script) {}

  /**
   * One attempt at a call, less the commands that the client sends for its own sake.
   *
   * @param method the name that failures carry
   * @param transaction whether MULTI and EXEC go around the commands, and await replies too. If
   *     there are no commands, one of the client's stands between them
   * @param timeOut ends the call as its deadline would. Does nothing for a subscription
   */
  public record Attempt(
      Line line, String method, List<Words> commands, boolean transaction, Runnable timeOut) {}

  private final Deadlines deadlines;
  private final MemoryDialer dialer;
  private final Redis redis;

  /**
   * Makes the client.
   *
   * @param uri its settings. The host is only a name for messages
   * @param server answers each attempt, or hangs up, before it returns. It runs on the thread that
   *     writes to the line
   */
  public StandIn(String uri, Consumer<Attempt> server) {
    Settings settings = Assembly.of(UriReader.read(uri));
    Threads threads = new Threads();
    deadlines = new Deadlines(threads);
    dialer = new MemoryDialer(threads, server, deadlines::expire);
    redis = Client.connectIn(new Environment(settings, threads, deadlines, dialer, new Counters()));
  }

  /** Returns the client. */
  public Redis redis() {
    return redis;
  }

  /** Lets connections be opened, or else closes them all and refuses new ones. */
  public void reachable(boolean reachable) {
    dialer.reachable(reachable);
  }

  /** Waits until the calls made so far have their outcomes, but no longer than the limit. */
  public void awaitCalls(Duration limit) {
    deadlines.awaitCalls(limit.toNanos());
  }
}

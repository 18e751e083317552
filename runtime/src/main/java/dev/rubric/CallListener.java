package dev.rubric;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hears the start and the end of calls, to trace or to time them. It is told no keys, arguments or
 * results.
 *
 * <pre>{@code
 * Redis.builder().listener(call -> end -> log(call.method(), end.duration())).connect();
 * }</pre>
 *
 * <p>A batch is heard as one call, and a scan as one call for each page. Hits of the near cache,
 * calls with nothing to send, and subscriptions are not heard.
 *
 * <p>A listener is called from many threads at once, but never from one that reads a shared socket.
 * What it throws is ignored, and logged the first time. The time that it takes delays the call that
 * it hears, but counts against no deadline. It must not call the client that it listens to.
 */
@FunctionalInterface
public interface CallListener {
  /**
   * Hears of a call on the thread that makes it, before anything is sent.
   *
   * @return what hears the end, or null to hear no more of this call. It is called exactly once,
   *     before the caller gets the result: on the caller's thread if the call blocks, and else on
   *     the thread that completes or cancels the future
   */
  @Nullable Consumer<End> started(Start call);

  /** Where a call comes from, and so what its method's name is. */
  enum Kind {
    /** A generated method, such as {@code Scores.top}. */
    REPOSITORY,
    /** A command or script whose name is given at run time, so that there may be any number. */
    DSL,
    /**
     * {@code Redis.pipeline}, {@code Redis.transaction}, one attempt of {@code Redis.transact}, or
     * a WATCH in it, which keeps the name of the method that sent it.
     */
    BATCH
  }

  /**
   * A call that is about to be sent.
   *
   * @param kind where it comes from
   * @param method its name, such as {@code Scores.top}
   * @param command the first word of its first command, in upper case; {@code EVALSHA} for a
   *     script, and {@code PIPELINE} or {@code MULTI} for a batch
   * @param size how many commands the call has, or how many calls the batch has
   */
  record Start(Kind kind, String method, String command, int size) {}

  /**
   * How a call ended.
   *
   * @param duration the time since its start, with waits, resends and the mapping of its reply
   * @param attempts one, and one more for each resend or redirect; of a call in several parts, the
   *     most that any took; zero if it went to no server
   * @param host the server tried last, or the path of its socket; null if there was none or several
   * @param port that server's, or zero if there is no such port
   * @param failure what the caller gets, or a batch's first error reply; null after a success. The
   *     message of a {@link RedisException} holds no values, but its cause and {@link
   *     ServerErrorException#serverMessage} may
   */
  record End(
      Duration duration,
      int attempts,
      @Nullable String host,
      int port,
      @Nullable Throwable failure) {}
}

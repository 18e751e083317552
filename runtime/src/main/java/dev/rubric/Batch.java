package dev.rubric;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A pipeline or a transaction. Nothing is sent until it is executed, which happens once.
 *
 * <pre>{@code
 * Batch batch = redis.pipeline();
 * scores.in(batch).submit("chess", "ada", 1800);
 * Pending<List<Scored<String>>> top = scores.in(batch).top("chess", 9);
 * batch.execute();
 * show(top.get());
 * }</pre>
 */
public interface Batch extends CallQueue {
  /**
   * Sends the calls and waits for them. Every {@link Pending} is settled when this returns or
   * throws, and tells what became of its own call.
   *
   * @return the errors of the calls that the server rejected, each of which fails only its own
   *     result
   * @throws OutcomeUnknownException if a call got no reply, and any call may have run
   * @throws UnavailableException if no call ran
   * @throws ServerErrorException if the server refused a transaction as a whole
   */
  List<ServerErrorException> execute();

  /** The same as {@link #execute}, without waiting. */
  CompletableFuture<List<ServerErrorException>> executeAsync();
}

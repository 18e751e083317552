package dev.rubric.internal.call;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.RedisException;
import dev.rubric.Reply;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.wire.Trouble;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a call ended. Exceptions are made from it later, on the thread that wants the result. */
public sealed interface Outcome {

  /**
   * Returns the outcome of one call of a batch, given its replies; {@code rest} tells of the
   * others.
   */
  static Outcome executed(Job job, List<Reply> replies, @Nullable Address server, String rest) {
    return Verdict.ofExecuted(job, replies) instanceof Verdict.Failed failed
        ? new Rejection(server, failed.error(), failed.where() + rest)
        : new Answer(server, replies);
  }

  /** Returns the last server tried, or null if there was none or several. */
  @Nullable Address server();

  /** Returns the start of a failure's message, such as "Scores.top on localhost:6379: ". */
  default String origin(String method) {
    return method + (server() == null ? "" : " on " + server()) + ": ";
  }

  /** One reply for each command, none of them an error. */
  record Answer(@Nullable Address server, List<Reply> replies) implements Outcome {
    /** The outcome of a call whose commands were all left out. */
    public static final Answer NOTHING_SENT = new Answer(null, List.of());
  }

  /** Any other end. */
  sealed interface Failure extends Outcome {
    RedisException exception(String method);
  }

  /** An error reply. {@code where} says which command or line failed, and what else ran. */
  record Rejection(@Nullable Address server, Reply.Failure error, String where) implements Failure {
    @Override
    public ServerErrorException exception(String method) {
      String code = Trouble.codeOf(error.message());
      return new ServerErrorException(
          origin(method) + "failed with " + code + where + ". See serverMessage().",
          error.message());
    }
  }

  /** No reply that settles the call. */
  record NoAnswer(@Nullable Address server, boolean mayHaveRun, Trouble trouble)
      implements Failure {
    @Override
    public RedisException exception(String method) {
      String start = origin(method) + trouble.what();
      return mayHaveRun
          ? new OutcomeUnknownException(start + ". The call may have run.", trouble.cause())
          : new UnavailableException(start + ". The call did not run.", trouble.cause());
    }
  }
}

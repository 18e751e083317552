package dev.rubric.support;

import dev.rubric.Redis;
import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.internal.Client;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A repository's way into the call path. Thread-safe. */
public final class Caller {
  private static final Outcome.Answer NOTHING_SENT = new Outcome.Answer(null, List.of());

  /** Lua's numbers are doubles, which cannot tell this integer from the next. */
  private static final long LUA_INEXACT = 1L << 53;

  private final Dispatcher dispatcher;

  private Caller(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  /** Returns a caller whose calls run on {@code redis}. */
  public static Caller of(Redis redis) {
    if (Objects.requireNonNull(redis, "redis") instanceof Client client) {
      return new Caller(client.dispatcher());
    }
    throw new IllegalArgumentException(
        "A repository needs a Redis from Redis.connect or Redis.builder. To test without a server,"
            + " mock the repository's interface.");
  }

  /** Makes the call and waits for its result. */
  public <T extends @Nullable Object> T call(Request<T> request) {
    Job job = request.job();
    return map(request, job, job.commands().isEmpty() ? NOTHING_SENT : dispatcher.call(job));
  }

  /** Starts the call. */
  public <T extends @Nullable Object> CompletableFuture<T> callAsync(Request<T> request) {
    Job job = request.job();
    if (job.commands().isEmpty()) {
      return CompletableFuture.supplyAsync(() -> map(request, job, NOTHING_SENT), Runnable::run);
    }
    return dispatcher.callAsync(job, answer -> map(request, job, answer));
  }

  private static <T extends @Nullable Object> T map(
      Request<T> request, Job job, Outcome.Answer answer) {
    Reply reply = request.assemble(answer.replies());
    try {
      T result = request.operation.decoder.decode(reply);
      if (result != null && !job.commands().isEmpty() && job.commands().get(0).script() != null) {
        refuseInexact(reply);
      }
      return result;
    } catch (Mismatch e) {
      throw new ReplyMappingException(
          answer.origin(job.policy().method()) + e.getMessage() + ".", null);
    } catch (RuntimeException e) {
      String problem = "making the result threw " + e.getClass().getName() + ".";
      throw new ReplyMappingException(answer.origin(job.policy().method()) + problem, e);
    }
  }

  private static void refuseInexact(Reply reply) {
    if (reply instanceof Reply.Int number) {
      if (number.value() >= LUA_INEXACT || number.value() <= -LUA_INEXACT) {
        throw new Mismatch(
            "the script returned a number of 2^53 or more, whose last digits Lua has lost;"
                + " return it as a string");
      }
    } else if (reply instanceof Reply.Array array) {
      array.elements().forEach(Caller::refuseInexact);
    } else if (reply instanceof Reply.Members set) {
      set.elements().forEach(Caller::refuseInexact);
    } else if (reply instanceof Reply.Pairs map) {
      map.keysAndValues().forEach(Caller::refuseInexact);
    }
  }
}

package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The last step of a call: from its replies to its result. */
final class Mapping {
  /** Lua's numbers are doubles, which cannot tell this integer from the next. */
  private static final long LUA_INEXACT = 1L << 53;

  private Mapping() {}

  static <T extends @Nullable Object> T result(Request<T> request, Job job, Outcome.Answer answer) {
    try {
      Reply reply = request.assemble(answer.replies());
      T result = request.operation.decoder.decode(reply);
      if (result != null && !job.commands().isEmpty() && job.commands().get(0).script() != null) {
        refuseInexact(reply);
      }
      return result;
    } catch (RuntimeException e) {
      throw failure(e, job, answer);
    }
  }

  static <T extends @Nullable Object> T decode(
      Decoder<T> decoder, Reply reply, Job job, Outcome.Answer answer) {
    try {
      return decoder.decode(reply);
    } catch (RuntimeException e) {
      throw failure(e, job, answer);
    }
  }

  /** Returns the future of a result that needs no server. */
  static <T extends @Nullable Object> CompletableFuture<T> now(Supplier<T> result) {
    try {
      return CompletableFuture.completedFuture(result.get());
    } catch (ReplyMappingException e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  private static ReplyMappingException failure(RuntimeException e, Job job, Outcome.Answer answer) {
    String origin = answer.origin(job.policy().method());
    return e instanceof Mismatch
        ? new ReplyMappingException(origin + e.getMessage() + ".", null)
        : new ReplyMappingException(
            origin + "making the result threw " + e.getClass().getName() + ".", e);
  }

  private static void refuseInexact(Reply reply) {
    if (reply instanceof Reply.Int number) {
      if (number.value() >= LUA_INEXACT || number.value() <= -LUA_INEXACT) {
        throw new Mismatch(
            "the script returned a number of 2^53 or more, whose last digits Lua has lost;"
                + " return it as a string");
      }
    } else if (reply instanceof Reply.Array array) {
      array.elements().forEach(Mapping::refuseInexact);
    } else if (reply instanceof Reply.Members set) {
      set.elements().forEach(Mapping::refuseInexact);
    } else if (reply instanceof Reply.Pairs map) {
      map.keysAndValues().forEach(Mapping::refuseInexact);
    }
  }
}

package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import org.jspecify.annotations.Nullable;

/** The last step of a call: from its replies to its result. */
final class Mapping {
  /** Lua's numbers are doubles, which cannot tell this integer from the next. */
  private static final long LUA_INEXACT = 1L << 53;

  private Mapping() {}

  static <T extends @Nullable Object> T result(Request<T> request, Job job, Outcome.Answer answer) {
    return decode(request.operation.decoder, request.assemble(answer.replies()), job, answer);
  }

  static <T extends @Nullable Object> T decode(
      Decoder<T> decoder, Reply reply, Job job, Outcome.Answer answer) {
    try {
      T result = decoder.decode(reply);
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
      array.elements().forEach(Mapping::refuseInexact);
    } else if (reply instanceof Reply.Members set) {
      set.elements().forEach(Mapping::refuseInexact);
    } else if (reply instanceof Reply.Pairs map) {
      map.keysAndValues().forEach(Mapping::refuseInexact);
    }
  }
}

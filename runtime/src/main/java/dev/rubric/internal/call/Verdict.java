package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an attempt's replies prove about what ran. A pure function of the job and the replies. */
sealed interface Verdict {
  /** All ran, with one reply for each command. */
  record Ran(List<Reply> replies) implements Verdict {}

  /** An error that sending again would not mend, or could not mend safely. */
  record Failed(Reply.Failure error, String where) implements Verdict {}

  /**
   * Some commands certainly had no effect. {@code ran} has null for them, and the others' replies.
   */
  record Refused(Refusal refusal, Reply.Failure error, List<@Nullable Reply> ran)
      implements Verdict {}

  static Verdict of(Job job, List<Reply> replies) {
    if (job.form() == Job.Form.PIPELINE) {
      return ofSeparateCalls(job, replies);
    }
    return job.isTransaction() ? ofTransaction(job, replies) : ofPipeline(job, replies);
  }

  private static Verdict ofSeparateCalls(Job job, List<Reply> replies) {
    Refused first = null;
    for (int i = 0; i < replies.size(); i++) {
      if (replies.get(i) instanceof Reply.Failure error) {
        Refusal refusal = refusal(job, i, error);
        if (refusal != null) {
          first = first != null ? first : new Refused(refusal, error, new ArrayList<>(replies));
          first.ran().set(i, null);
        }
      }
    }
    return first != null ? first : new Ran(replies);
  }

  private static Verdict ofPipeline(Job job, List<Reply> replies) {
    int index = firstError(replies);
    if (index < 0) {
      return new Ran(replies);
    }
    Reply.Failure error = (Reply.Failure) replies.get(index);
    Refusal refusal = refusal(job, index, error);
    List<@Nullable Reply> ran = refusal == null ? null : keptFor(refusal, index, job, replies);
    return refusal == null || ran == null
        ? failed(job, index, error, "the others were sent too")
        : new Refused(refusal, error, ran);
  }

  /** Returns null if sending the refused commands again would change their order or meaning. */
  private static @Nullable List<@Nullable Reply> keptFor(
      Refusal first, int index, Job job, List<Reply> replies) {
    if (index > 0 && job.commands().get(index).waitsForWrites()) {
      return null;
    }
    // A key that has been moved stays moved, so under ASK each key's commands keep their order.
    boolean mayOvertake = !job.writes() || first == Refusal.ASK;
    List<@Nullable Reply> ran = new ArrayList<>(replies.subList(0, index));
    for (int i = index; i < replies.size(); i++) {
      Reply reply = replies.get(i);
      boolean refused = reply instanceof Reply.Failure error && refusal(job, i, error) != null;
      if (refused || job.commands().get(i).waitsForWrites()) {
        ran.add(null);
      } else if (mayOvertake && !(reply instanceof Reply.Failure)) {
        ran.add(reply);
      } else {
        return null;
      }
    }
    return ran;
  }

  private static @Nullable Refusal refusal(Job job, int index, Reply.Failure error) {
    return job.mayFeignRefusal(index) ? null : Refusal.of(error, job.commands().get(index));
  }

  /** The replies are those to MULTI, to each command as it was queued, and to EXEC. */
  private static Verdict ofTransaction(Job job, List<Reply> replies) {
    List<Reply> queued = replies.subList(1, replies.size() - 1);
    Reply exec = replies.get(replies.size() - 1);
    if (replies.get(0) instanceof Reply.Failure multi) {
      boolean noneRan = queued.stream().allMatch(multi::equals);
      if (!noneRan && queued.size() == 1 && job.form() == Job.Form.CALL) {
        // MULTI was only a precaution, and this is the command's own reply.
        return ofPipeline(job, queued);
      }
      return noneRan
          ? aborted(multi, " at MULTI")
          : new Failed(multi, " at MULTI; the commands were sent too, and not as a transaction");
    }
    if (exec instanceof Reply.Array results && results.elements().size() == queued.size()) {
      return job.form() == Job.Form.TRANSACTION
          ? new Ran(List.of(exec))
          : ofExecuted(job, results.elements());
    }
    if (job.form() == Job.Form.TRANSACTION && exec.isNil()) {
      return new Ran(List.of(exec));
    }
    if (!(exec instanceof Reply.Failure error)) {
      return new Failed(new Reply.Failure("ERR EXEC did not answer each command"), " at EXEC");
    }
    int index = firstError(queued);
    if (index >= 0) {
      return aborted((Reply.Failure) queued.get(index), position(job, index));
    }
    String[] because = error.message().split("because of: ", 2);
    return aborted(new Reply.Failure(because[because.length - 1]), " at EXEC");
  }

  /** The replies are from inside that to EXEC, where no error is a refusal. */
  static Verdict ofExecuted(Job job, List<Reply> replies) {
    int index = firstError(replies);
    return index < 0
        ? new Ran(replies)
        : failed(job, index, (Reply.Failure) replies.get(index), "the others ran");
  }

  private static Verdict aborted(Reply.Failure error, String where) {
    Refusal refusal = Refusal.of(error, null);
    return refusal == null
        ? new Failed(error, where + "; none of the commands ran")
        : new Refused(refusal, error, List.of());
  }

  private static Verdict failed(Job job, int index, Reply.Failure error, String others) {
    Script script = job.commands().get(index).script();
    String where = script == null ? "" : script.locate(error).map(line -> " at " + line).orElse("");
    if (job.commands().size() > 1) {
      where += position(job, index) + "; " + others;
    }
    return new Failed(script == null ? error : Script.unmarked(error), where);
  }

  private static String position(Job job, int index) {
    Command command = job.commands().get(index);
    String name = command.script() == null ? command.keyword(0) : "a script";
    return " in command " + (index + 1) + " of " + job.commands().size() + " (" + name + ")";
  }

  private static int firstError(List<Reply> replies) {
    for (int i = 0; i < replies.size(); i++) {
      if (replies.get(i) instanceof Reply.Failure) {
        return i;
      }
    }
    return -1;
  }
}

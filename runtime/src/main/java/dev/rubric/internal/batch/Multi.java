package dev.rubric.internal.batch;

import dev.rubric.Reply;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import java.util.ArrayList;
import java.util.List;

/** Queued calls as one MULTI and EXEC. */
record Multi(List<Queued<?>> calls) {
  static final String NAME = "A transaction";

  /** Writes that are each idempotent need not be so together, so only reads are ever resent. */
  Job job(long defaultTimeoutNanos) {
    List<Command> commands = new ArrayList<>();
    boolean readOnly = true;
    long timeout = calls.isEmpty() ? defaultTimeoutNanos : 0;
    for (Queued<?> call : calls) {
      Policy policy = call.job().policy();
      commands.addAll(call.job().commands());
      readOnly &= policy.safety() == Policy.Safety.READ_ONLY;
      long own = policy.timeoutNanos();
      timeout = Math.max(timeout, own == Policy.INHERIT ? defaultTimeoutNanos : own);
    }
    if (commands.isEmpty()) {
      // EXEC still tells whether what was read stayed true.
      commands.add(Command.PING);
    }
    Policy.Safety safety = readOnly ? Policy.Safety.READ_ONLY : Policy.Safety.AT_MOST_ONCE;
    Policy policy = new Policy(NAME, safety, true, timeout, Policy.INHERIT, ReadFrom.PRIMARY);
    return new Job(policy, commands, Job.NOT_BLOCKING, Job.Form.TRANSACTION);
  }

  /** Returns whether EXEC found that a watched key had changed. */
  static boolean conflicted(Outcome outcome) {
    return outcome instanceof Outcome.Answer answer && answer.replies().get(0).isNil();
  }

  /** Gives each call its share of the outcome. */
  void settle(Outcome outcome) {
    if (!(outcome instanceof Outcome.Answer answer)) {
      calls.forEach(call -> call.settle(outcome));
      return;
    }
    List<Reply> replies = answer.replies().get(0).asList();
    int next = 0;
    for (Queued<?> call : calls) {
      int end = next + call.job().commands().size();
      call.settle(
          Outcome.executed(
              call.job(),
              replies.subList(next, end),
              answer.server(),
              "; the rest of the transaction ran"));
      next = end;
    }
  }
}

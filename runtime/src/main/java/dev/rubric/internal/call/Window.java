package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.route.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * As many of a pipeline's jobs as are sent at once. It is admitted and awaited as one call. If its
 * jobs are plain commands for one primary, each round of them also travels as one, which halves the
 * cost. Otherwise each job has its own server, deadline and resends.
 */
public final class Window implements Placement {
  /** In a round, which gets the time of one call. Only an async window has more than one. */
  private static final int MOST_JOBS = 4096;

  private static final long MOST_BYTES = 4 << 20;

  private final CallPath path;
  private final List<Job> jobs;
  private final Job whole;
  private final boolean plain;
  private final boolean underWay;
  private volatile @Nullable Group group;

  /**
   * Takes jobs from the front. A blocking command goes alone, as it has its own connection. An
   * async pipeline takes as many as it can, since its thread's next call may overtake a later
   * window.
   */
  Window(CallPath path, List<Job> waiting, boolean async, boolean underWay) {
    this.path = path;
    this.underWay = underWay;
    long share = path.environment().settings().calls().maxQueuedBytes() / 4;
    long room = async ? share : Math.min(MOST_BYTES, share);
    List<Command> commands = new ArrayList<>();
    long longest = 0;
    Policy.Safety safety = Policy.Safety.READ_ONLY;
    int count = 0;
    boolean plain = path.lobby().isDiscovered() && !path.router().isCluster();
    for (Job job : waiting) {
      if (count > 0
          && (job.blocks()
              || waiting.get(0).blocks()
              || room <= 0
              || (!async && count == MOST_JOBS))) {
        break;
      }
      longest = Math.max(longest, allowance(job, count++));
      plain = plain && isPlain(job);
      safety = job.writes() ? Policy.Safety.AT_MOST_ONCE : safety;
      room -= job.bytes() + Entrance.COMMAND_BYTES;
      for (int i = 0; i < job.commands().size(); i++) {
        commands.add(job.commands().get(i));
      }
    }
    this.plain = plain;
    jobs = waiting.subList(0, count);
    Job first = jobs.get(0);
    Policy policy =
        new Policy(
            "Batch",
            safety,
            false,
            longest,
            Policy.INHERIT,
            ReadFrom.PRIMARY,
            first.policy().tally());
    whole =
        first.blocks()
            ? first
            : new Job(
                policy,
                commands,
                Job.NOT_BLOCKING,
                plain && count <= MOST_JOBS ? Job.Form.PIPELINE : Job.Form.CALL);
  }

  /** Returns the job that stands for the window. */
  public Job job() {
    return whole;
  }

  public int size() {
    return jobs.size();
  }

  /** Returns the outcome of one job, given that of the window. */
  public Outcome outcome(int index, Outcome ofWindow) {
    Group started = group;
    Outcome own = started == null ? null : started.outcome(plain ? index / MOST_JOBS : index);
    Outcome outcome = own != null ? own : ofWindow;
    if (plain && outcome instanceof Outcome.Answer answer) {
      List<Reply> reply = List.of(answer.replies().get(index % MOST_JOBS));
      return Outcome.executed(jobs.get(index), reply, answer.server(), "");
    }
    return outcome;
  }

  Group prepare(Call call, long start) {
    Group prepared =
        new Group(path, call, ended -> call.finish(ended, Outcome.Answer.NOTHING_SENT));
    for (int i = 0; i < jobs.size(); i += plain ? MOST_JOBS : 1) {
      Job job = plain ? round(i) : jobs.get(i);
      prepared.add(job, path.router().place(job), start, start + allowance(jobs.get(i), i));
    }
    group = prepared;
    return prepared;
  }

  boolean travelsAsOne() {
    return whole.form() == Job.Form.PIPELINE;
  }

  boolean isPlain() {
    return plain;
  }

  boolean isUnderWay() {
    return underWay;
  }

  /** Returns one job for the plain commands of a round. */
  private Job round(int from) {
    List<Command> commands =
        whole.commands().subList(from, Math.min(from + MOST_JOBS, jobs.size()));
    return new Job(
        whole.policy().within(Policy.INHERIT), commands, Job.NOT_BLOCKING, Job.Form.PIPELINE);
  }

  private boolean isPlain(Job job) {
    Policy policy = job.policy();
    return job.commands().size() == 1
        && job.bytes() <= Command.SAFE_BYTES
        && !job.blocks()
        && !job.isTransaction()
        && policy.timeoutNanos() == Policy.INHERIT
        && policy.retries() == Policy.INHERIT
        && path.router().readFrom(policy) == ReadFrom.PRIMARY;
  }

  /** A job far back in a large window gets as long as it would have had in a later one. */
  private long allowance(Job job, int position) {
    return (long)
        Math.min(
            (double) path.allowance(job) * (1 + Math.floorDiv(position, MOST_JOBS)),
            Job.FOR_EVER * 2.0);
  }
}

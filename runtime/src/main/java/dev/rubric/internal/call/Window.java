package dev.rubric.internal.call;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.route.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * As many of a pipeline's jobs as are sent at once. It is admitted and awaited as one call, while
 * each job has its own server, deadline, resends and outcome.
 */
public final class Window implements Placement {
  private static final int MOST_JOBS = 4096;
  private static final long MOST_BYTES = 4 << 20;

  private final CallPath path;
  private final List<Job> jobs;
  private final Job whole;
  private volatile @Nullable Group group;

  /** Takes jobs from the front. A blocking command goes alone, as it has its own connection. */
  Window(CallPath path, List<Job> waiting) {
    this.path = path;
    long room = Math.min(MOST_BYTES, path.environment().settings().calls().maxQueuedBytes() / 4);
    List<Command> commands = new ArrayList<>();
    long longest = 0;
    Policy.Safety safety = Policy.Safety.READ_ONLY;
    int count = 0;
    for (Job job : waiting) {
      if (count > 0
          && (job.blocks() || waiting.get(0).blocks() || room <= 0 || count == MOST_JOBS)) {
        break;
      }
      count++;
      safety = job.writes() ? Policy.Safety.AT_MOST_ONCE : safety;
      room -= job.bytes() + Entrance.COMMAND_BYTES;
      longest = Math.max(longest, path.allowance(job));
      for (int i = 0; i < job.commands().size(); i++) {
        commands.add(job.commands().get(i));
      }
    }
    jobs = waiting.subList(0, count);
    Job first = jobs.get(0);
    Policy policy = new Policy("Batch", safety, false, longest, Policy.INHERIT, ReadFrom.PRIMARY);
    whole = first.blocks() ? first : new Job(policy, commands, Job.NOT_BLOCKING);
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
    Outcome own = started == null ? null : started.outcome(index);
    return own != null ? own : ofWindow;
  }

  Group prepare(Call call, long start) {
    Group prepared = new Group(path, call, unused -> Outcome.Answer.NOTHING_SENT);
    for (Job job : jobs) {
      prepared.add(job, path.router().place(job), start, start + path.allowance(job));
    }
    group = prepared;
    return prepared;
  }
}

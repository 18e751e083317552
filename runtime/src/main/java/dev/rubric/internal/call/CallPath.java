package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.route.Router;

/** What all calls of one client pass through. */
record CallPath(Environment environment, Router router, Lobby lobby, Admission admission) {
  /** Returns how long a call may take, in nanoseconds. */
  long allowance(Job job) {
    long own = job.policy().timeoutNanos();
    long timeout = own == Policy.INHERIT ? environment.settings().calls().timeout().toNanos() : own;
    return Math.min(timeout, Job.FOR_EVER) + Math.max(0, job.blockNanos());
  }
}

package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;

/** Hears of every job that may write, before it is sent and before its caller learns the end. */
public interface WriteObserver {
  void writeStarts(Job job);

  /** {@code started} is false if {@link #writeStarts} was not called for the job. */
  void writeEnded(Job job, boolean started);
}

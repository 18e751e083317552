package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells a client's {@link WriteObserver}, once it has one, of the jobs that may write. */
public final class Writes {
  private volatile @Nullable WriteObserver observer;

  Writes() {}

  /** Returns the one observer, which the first caller supplies. */
  public synchronized WriteObserver observer(Supplier<WriteObserver> first) {
    WriteObserver known = observer;
    if (known == null) {
      known = first.get();
      observer = known;
    }
    return known;
  }

  /**
   * Returns whether the observer was told. A blocking command may wait for long, and is in no order
   * with other calls until it ends.
   */
  boolean starts(Job job) {
    WriteObserver known = observer;
    if (known == null || !job.writes() || job.blocks()) {
      return false;
    }
    known.writeStarts(job);
    return true;
  }

  void ended(Job job, boolean toldOfStart) {
    WriteObserver known = observer;
    if (known != null && job.writes()) {
      known.writeEnded(job, toldOfStart);
    }
  }
}

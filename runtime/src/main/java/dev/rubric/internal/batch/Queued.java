package dev.rubric.internal.batch;

import dev.rubric.Pending;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One queued call and, in time, its outcome. The reply is mapped by whoever reads it. */
final class Queued<T extends @Nullable Object> implements Pending<T> {
  private final Job job;
  private final Function<Outcome.Answer, T> map;
  private volatile @Nullable Outcome outcome;

  Queued(Job job, Function<Outcome.Answer, T> map) {
    this.job = job;
    this.map = map;
  }

  Job job() {
    return job;
  }

  @Nullable Outcome outcome() {
    return outcome;
  }

  void settle(Outcome end) {
    outcome = end;
  }

  @Override
  public T get() {
    Outcome end = outcome;
    if (end instanceof Outcome.Answer answer) {
      return map.apply(answer);
    }
    String method = job.policy().method();
    if (end == null) {
      throw new IllegalStateException(method + ": the result was read before its batch had run.");
    }
    throw ((Outcome.Failure) end).exception(method);
  }
}

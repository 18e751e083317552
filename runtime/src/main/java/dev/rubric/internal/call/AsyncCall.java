package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.thread.Callbacks;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A call that completes a future. Its reply is mapped on a callback thread too. */
final class AsyncCall<T extends @Nullable Object> extends Call implements Runnable {
  private final Thread caller = Thread.currentThread();
  private final Callbacks callbacks;

  /** These two are let go at the end, since a queue or the watchdog may still hold the call. */
  private @Nullable Result<T> result;

  private @Nullable Outcome outcome;

  /** The future. Cancelling it withdraws a call that has not been sent, and ends a blocking one. */
  static final class Result<T extends @Nullable Object> extends CompletableFuture<T> {
    private @Nullable Function<Outcome, T> mapper;
    private @Nullable Call call;

    Result(Function<Outcome, T> mapper) {
      this.mapper = mapper;
    }

    /** Returns the future of a call that has ended before it began. */
    static <T extends @Nullable Object> Result<T> of(Outcome outcome, Function<Outcome, T> mapper) {
      Result<T> result = new Result<>(mapper);
      result.settle(outcome);
      return result;
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
      Call running = call;
      boolean cancelled = super.cancel(mayInterruptIfRunning);
      if (cancelled && running != null) {
        running.cancel("the future was cancelled", false);
      }
      return cancelled;
    }

    private void settle(Outcome outcome) {
      Function<Outcome, T> map = mapper;
      mapper = null;
      call = null;
      try {
        if (map != null) {
          complete(map.apply(outcome));
        }
      } catch (RuntimeException | Error e) {
        completeExceptionally(e);
      }
    }
  }

  AsyncCall(
      CallPath path,
      Job job,
      @Nullable Placement placement,
      long start,
      long deadline,
      @Nullable Rider rider,
      Callbacks callbacks,
      Result<T> result) {
    super(path, job, placement, start, deadline, rider);
    this.callbacks = callbacks;
    this.result = result;
    result.call = this;
  }

  @Override
  protected void ended(Outcome end) {
    outcome = end;
    callbacks.execute(this);
  }

  @Override
  public Object origin() {
    return caller;
  }

  @Override
  public void run() {
    Result<T> future = result;
    Outcome end = outcome;
    result = null;
    outcome = null;
    if (future != null && end != null) {
      future.settle(end);
    }
  }
}

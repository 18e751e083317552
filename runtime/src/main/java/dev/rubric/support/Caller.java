package dev.rubric.support;

import dev.rubric.CallQueue;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.internal.Client;
import dev.rubric.internal.batch.Calls;
import dev.rubric.internal.batch.OptimisticTransaction;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A repository's way into the call path. Thread-safe. */
public final class Caller {
  private final Dispatcher dispatcher;

  private Caller(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  /** Returns a caller whose calls run on {@code redis}. */
  public static Caller of(Redis redis) {
    if (Objects.requireNonNull(redis, "redis") instanceof Client client) {
      return new Caller(client.dispatcher());
    }
    throw new IllegalArgumentException(
        "A repository needs a Redis from Redis.connect or Redis.builder. To test without a server,"
            + " mock the repository's interface.");
  }

  /** Makes the call and waits for its result. */
  public <T extends @Nullable Object> T call(Request<T> request) {
    Job job = request.job();
    Outcome.Answer answer =
        job.commands().isEmpty() ? Outcome.Answer.NOTHING_SENT : dispatcher.call(job, null);
    return Mapping.result(request, job, answer);
  }

  /** Starts the call. */
  public <T extends @Nullable Object> CompletableFuture<T> callAsync(Request<T> request) {
    Job job = request.job();
    if (job.commands().isEmpty()) {
      return CompletableFuture.supplyAsync(
          () -> Mapping.result(request, job, Outcome.Answer.NOTHING_SENT), Runnable::run);
    }
    return dispatcher.callAsync(job, null, answer -> Mapping.result(request, job, answer));
  }

  /** Adds the call to a batch or a transaction. */
  public <T extends @Nullable Object> Pending<T> queue(CallQueue queue, Request<T> request) {
    Job job = request.job();
    return Calls.add(queue, dispatcher, job, answer -> Mapping.result(request, job, answer));
  }

  /** Sends a WATCH for the optimistic transaction that this thread is deciding on. */
  public void watch(Request<?> request) {
    OptimisticTransaction.watch(dispatcher, request.job());
  }

  /**
   * Returns the elements of a SCAN, HSCAN, SSCAN or ZSCAN from cursor 0 to the end, fetched as they
   * are used. The operation's decoder gets the elements of one page.
   */
  public <T extends @Nullable Object> Stream<T> scan(Request<List<T>> request) {
    return StreamSupport.stream(new Pages<>(dispatcher, request), false);
  }
}

package dev.rubric.support;

import dev.rubric.CallListener.Kind;
import dev.rubric.CallQueue;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.internal.Client;
import dev.rubric.internal.batch.Calls;
import dev.rubric.internal.batch.OptimisticTransaction;
import dev.rubric.internal.cache.Entry;
import dev.rubric.internal.cache.Key;
import dev.rubric.internal.cache.NearCache;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.listen.Listeners;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A repository's way into the call path. Thread-safe. */
public final class Caller {
  private final Dispatcher dispatcher;

  /** Made on first use. It is immutable, so a race only makes it twice. */
  private @Nullable CachedCalls cachedCalls;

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
            + " use MockRedis from rubric-testing, or mock the repository's interface.");
  }

  /**
   * Makes a cached call, which need not be encoded if it hits.
   *
   * @param arguments deeply immutable, and equal only for calls with the same command
   */
  @SuppressWarnings({"unchecked", "NullAway"}) // The operation is part of the key.
  public <T extends @Nullable Object> T cached(
      Operation<T> operation, @Nullable Object arguments, Supplier<Request<T>> request) {
    Entry hit = cachedCalls().findImmutable(operation, arguments);
    return hit != null ? (T) hit.value() : call(request.get(), new Key(operation, arguments));
  }

  /** The same, without waiting. */
  @SuppressWarnings({"unchecked", "NullAway"})
  public <T extends @Nullable Object> CompletableFuture<T> cachedAsync(
      Operation<T> operation, @Nullable Object arguments, Supplier<Request<T>> request) {
    Entry hit = cachedCalls().findImmutable(operation, arguments);
    return hit != null
        ? CompletableFuture.completedFuture((T) hit.value())
        : callAsync(request.get(), new Key(operation, arguments));
  }

  <T extends @Nullable Object> Pending<T> queue(CallQueue queue, Request<T> request) {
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

  <T extends @Nullable Object> T call(Request<T> request, @Nullable Key key) {
    Job job = request.job();
    Caching caching = request.operation.caching;
    if (job.commands().isEmpty()) {
      return Mapping.result(request, job, Outcome.Answer.NOTHING_SENT);
    }
    if (caching != null) {
      return cachedCalls().call(caching, key, request, job);
    }
    Listeners listeners = dispatcher.listeners();
    return listeners == null
        ? send(request, job)
        : listeners.hear(Kind.REPOSITORY, job, heard -> send(request, heard));
  }

  <T extends @Nullable Object> CompletableFuture<T> callAsync(
      Request<T> request, @Nullable Key key) {
    Job job = request.job();
    Caching caching = request.operation.caching;
    if (job.commands().isEmpty()) {
      return Mapping.now(() -> Mapping.result(request, job, Outcome.Answer.NOTHING_SENT));
    }
    if (caching != null) {
      return cachedCalls().start(caching, key, request, job);
    }
    Listeners listeners = dispatcher.listeners();
    return listeners == null
        ? sendAsync(request, job)
        : listeners.hearAsync(Kind.REPOSITORY, job, heard -> sendAsync(request, heard));
  }

  private <T extends @Nullable Object> T send(Request<T> request, Job job) {
    return Mapping.result(request, job, dispatcher.call(job, null));
  }

  private <T extends @Nullable Object> CompletableFuture<T> sendAsync(Request<T> request, Job job) {
    return dispatcher.callAsync(job, null, answer -> Mapping.result(request, job, answer));
  }

  private CachedCalls cachedCalls() {
    CachedCalls known = cachedCalls;
    if (known == null) {
      known = new CachedCalls(NearCache.of(dispatcher), dispatcher.listeners());
      cachedCalls = known;
    }
    return known;
  }
}

package dev.rubric.internal.cache;

import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.stats.Counter;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One caller's way from a miss to a result. With a {@code load} it fills the entry, with only an
 * {@code entry} it shares another's load, and with neither it reads past the cache. Only answers
 * are shared: after any failure, each caller reads past the cache in the time that it has left.
 */
record Miss<T extends @Nullable Object>(
    Dispatcher dispatcher,
    Store store,
    Trackers trackers,
    CachedRead<T> read,
    long began,
    @Nullable Entry entry,
    @Nullable Load load) {

  T await() {
    Outcome outcome = null;
    if (entry != null && load != null) {
      count();
      try {
        outcome = load.run(began);
      } finally {
        giveUpUnlessAnswered(entry, outcome);
      }
      if (!(outcome instanceof Outcome.Rejection)) {
        return fill(entry, load, outcome);
      }
    } else if (entry != null) {
      CompletableFuture<@Nullable Outcome> shared = entry.load;
      outcome = shared == null ? null : Waits.outcome(shared);
      if (outcome != null) {
        return result(outcome);
      } else if (entry.isGood(System.nanoTime(), store.epoch())) {
        return read.serve().apply(entry.value);
      }
    }
    return result(dispatcher.call(rest(), null));
  }

  /** Cancelling the future leaves the load alone, as others may share it. */
  @SuppressWarnings("FutureReturnValueIgnored")
  CompletableFuture<T> start() {
    CompletableFuture<T> result = new CompletableFuture<>();
    if (entry != null && load != null) {
      count();
      load.start()
          .whenComplete(
              (outcome, thrown) -> {
                giveUpUnlessAnswered(entry, outcome);
                if (outcome == null || outcome instanceof Outcome.Rejection) {
                  readPast(result);
                } else {
                  complete(result, () -> fill(entry, load, outcome));
                }
              });
      return result;
    }
    CompletableFuture<@Nullable Outcome> shared = entry == null ? null : entry.load;
    Runnable leave = shared == null ? null : dispatcher.admitWaiter(read.job());
    if (shared != null && leave != null) {
      shared.thenAcceptAsync(
          outcome -> {
            if (outcome == null) {
              readPast(result);
            }
            leave.run();
            if (outcome != null) {
              complete(result, () -> result(outcome));
            }
          },
          dispatcher.callbacks()::execute);
    } else if (shared == null && entry != null && entry.isGood(System.nanoTime(), store.epoch())) {
      complete(result, () -> read.serve().apply(entry.value));
    } else {
      return dispatcher.callAsync(read.job(), null, this::result);
    }
    return result;
  }

  /** An error may be the PTTL's, so the read is then repeated alone, to fail by itself. */
  private void giveUpUnlessAnswered(Entry own, @Nullable Outcome outcome) {
    if (outcome instanceof Outcome.Rejection rejection) {
      trackers.rejected(rejection.error());
    }
    if (!(outcome instanceof Outcome.Answer)) {
      store.kill(own);
      own.share(null);
    }
  }

  private T fill(Entry own, Load done, Outcome outcome) {
    Outcome.Answer answer = dispatcher.answer(outcome, read.job().policy().method());
    boolean kept = false;
    try {
      Object value = read.keep().apply(answer);
      Entry.Source source = done.source();
      if (source != null && !own.dead) {
        own.fill(value, answer, source, Math.min(read.ttlNanos(), done.lifeNanos()));
        trackers.needUntil(own.expiresAt);
        store.keep(own);
        kept = true;
      }
      return read.serve().apply(value);
    } finally {
      if (!kept) {
        store.kill(own);
      }
      own.share(answer);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  private void readPast(CompletableFuture<T> result) {
    count();
    dispatcher.start(rest(), null, null, outcome -> complete(result, () -> result(outcome)));
  }

  private Job rest() {
    return entry == null ? read.job() : dispatcher.withTimeLeft(read.job(), began);
  }

  private T result(Outcome outcome) {
    Outcome.Answer answer = dispatcher.answer(outcome, read.job().policy().method());
    return read.serve().apply(read.keep().apply(answer));
  }

  private boolean complete(CompletableFuture<T> future, Supplier<T> result) {
    try {
      return future.complete(result.get());
    } catch (RuntimeException | Error e) {
      return future.completeExceptionally(e);
    }
  }

  private void count() {
    dispatcher.environment().counters().add(Counter.COMMANDS_TOTAL);
  }
}

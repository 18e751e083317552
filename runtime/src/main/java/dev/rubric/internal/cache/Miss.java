package dev.rubric.internal.cache;

import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.stats.Counter;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One caller's way from a miss to a result. With a {@code load} it fills the entry, with only an
 * {@code entry} it shares another's load, and with neither it reads past the cache.
 */
record Miss<T extends @Nullable Object>(
    Dispatcher dispatcher,
    Store store,
    Trackers trackers,
    CachedRead<T> read,
    @Nullable Entry entry,
    @Nullable Load load) {

  T await() {
    if (entry != null && load != null) {
      count();
      Outcome outcome = null;
      try {
        outcome = load.run();
      } finally {
        if (outcome == null) {
          giveUp(entry);
        }
      }
      if (outcome instanceof Outcome.NoAnswer && Thread.currentThread().isInterrupted()) {
        // The interrupt is this caller's own affair.
        giveUp(entry);
        return result(outcome);
      }
      if (isUsable(entry, outcome)) {
        return fill(entry, load, outcome);
      }
    } else if (entry != null) {
      CompletableFuture<@Nullable Outcome> shared = entry.load;
      Outcome outcome = shared == null ? null : Waits.outcome(shared);
      if (outcome != null) {
        return result(outcome);
      } else if (shared == null && entry.isGood(System.nanoTime(), store.epoch())) {
        return read.serve().apply(entry.value);
      }
    }
    return result(dispatcher.call(read.job(), null));
  }

  /** Cancelling the future leaves the load alone, as others may share it. */
  @SuppressWarnings("FutureReturnValueIgnored")
  CompletableFuture<T> start() {
    CompletableFuture<@Nullable Outcome> shared = entry == null ? null : entry.load;
    CompletableFuture<T> result = new CompletableFuture<>();
    if (entry != null && load != null) {
      count();
      load.start()
          .thenAccept(
              outcome -> {
                if (isUsable(entry, outcome)) {
                  complete(result, () -> fill(entry, load, outcome));
                } else {
                  readPast(result);
                }
              });
    } else if (shared != null) {
      shared.thenAcceptAsync(
          outcome -> {
            if (outcome != null) {
              complete(result, () -> result(outcome));
            } else {
              readPast(result);
            }
          },
          dispatcher.callbacks()::execute);
    } else if (entry != null && entry.isGood(System.nanoTime(), store.epoch())) {
      complete(result, () -> read.serve().apply(entry.value));
    } else {
      return dispatcher.callAsync(read.job(), null, this::result);
    }
    return result;
  }

  /** An error may be the PTTL's, so the read is repeated alone, to succeed or fail by itself. */
  private boolean isUsable(Entry own, Outcome outcome) {
    if (outcome instanceof Outcome.Rejection rejection) {
      trackers.rejected(rejection.error());
      giveUp(own);
      return false;
    }
    return true;
  }

  private T fill(Entry own, Load done, Outcome outcome) {
    boolean kept = false;
    try {
      Outcome.Answer answer = dispatcher.answer(outcome, read.job().policy().method());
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
      own.share(outcome);
    }
  }

  private void giveUp(Entry own) {
    store.kill(own);
    own.share(null);
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  private void readPast(CompletableFuture<T> result) {
    count();
    dispatcher.start(read.job(), null, null, outcome -> complete(result, () -> result(outcome)));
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

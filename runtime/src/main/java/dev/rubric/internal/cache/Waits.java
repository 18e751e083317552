package dev.rubric.internal.cache;

import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.wire.Trouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Waits that keep the interrupt flag. The futures never fail. */
final class Waits {
  private static final Outcome INTERRUPTED =
      new Outcome.NoAnswer(null, true, Trouble.of("the thread was interrupted"));

  private Waits() {}

  /** Waits for a call that has a deadline of its own. */
  static @Nullable Outcome outcome(CompletableFuture<? extends @Nullable Outcome> call) {
    return await(call, Long.MAX_VALUE) ? call.join() : INTERRUPTED;
  }

  /** Returns whether the future is done. */
  static boolean await(CompletableFuture<?> future, long nanos) {
    try {
      future.get(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException e) {
      // The state of the future tells.
    }
    return future.isDone();
  }
}

package dev.rubric.support;

import dev.rubric.Redis;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A repository's way into the call path. Thread-safe. */
@SuppressWarnings("DoNotCallSuggester")
public final class Caller {
  private Caller() {}

  /** Returns a caller whose calls run on {@code redis}. */
  public static Caller of(Redis redis) {
    return new Caller();
  }

  /** Makes the call and waits for its result. */
  public <T extends @Nullable Object> T call(Request<T> request) {
    throw new UnsupportedOperationException();
  }

  /** Starts the call. */
  public <T extends @Nullable Object> CompletableFuture<T> callAsync(Request<T> request) {
    throw new UnsupportedOperationException();
  }
}

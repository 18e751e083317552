package dev.rubric;

import org.jspecify.annotations.Nullable;

/** The result of a queued call. */
public interface Pending<T extends @Nullable Object> {
  /**
   * Returns the result. It never waits.
   *
   * @throws IllegalStateException if the call's batch has not been executed
   * @throws RedisException if this call failed
   */
  T get();
}

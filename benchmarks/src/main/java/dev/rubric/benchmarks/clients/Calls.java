package dev.rubric.benchmarks.clients;

import org.jspecify.annotations.Nullable;

/**
 * What is timed: one client's way to do a job, including building the key and mapping the reply.
 * Each caller numbers its calls consecutively, from {@link #first}.
 */
public interface Calls {
  int CALLER_SHIFT = 40;

  /** Returns the result, or in an asynchronous row a {@code CompletableFuture} of it. */
  @Nullable Object call(long number);

  /** The callers are staggered, so that they ask for different keys at any moment. */
  static long first(int caller) {
    return ((long) caller << CALLER_SHIFT) + caller * 101L;
  }

  static int caller(long number) {
    return (int) (number >>> CALLER_SHIFT);
  }

  /** Returns the number without the part that tells the caller. */
  static long turn(long number) {
    return number & ((1L << CALLER_SHIFT) - 1);
  }
}

package dev.rubric.benchmarks.load;

/** How a row keeps its calls in flight. */
public enum Style {
  /** A platform thread for each, making blocking calls. */
  THREADS,
  /** A virtual thread for each, making blocking calls. */
  VIRTUAL_THREADS,
  /** One thread, which waits for its oldest future and then starts another call. */
  FUTURES,
  /** Each future's callback starts the next call. */
  CALLBACKS
}

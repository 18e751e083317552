package dev.rubric.benchmarks.soak;

import dev.rubric.benchmarks.drills.Ending;

/** Hears how one call ended. */
interface Expectation<T> {
  /** Returns false if the reply cannot be this call's. */
  boolean accepts(T reply);

  default void failed(Ending ending) {}
}

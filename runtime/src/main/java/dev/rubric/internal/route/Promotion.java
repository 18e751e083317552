package dev.rubric.internal.route;

import dev.rubric.internal.config.Address;

/**
 * A replica that a sentinel has chosen to promote. Until a sentinel names it, about a second later,
 * neither server is safe to write to: the old primary's writes are lost if the failover succeeds,
 * and the candidate's if it is abandoned. So there is no primary meanwhile, and calls wait.
 */
record Promotion(Address candidate, long epochBefore, long start) {
  /** A sentinel may take minutes to give up, or die. After this long, their word counts again. */
  static final long LIFE_NANOS = 3_000_000_000L;

  boolean isUndecidedIn(Sentinel.View view) {
    return view.epoch() <= epochBefore
        && !view.primary().equals(candidate)
        && System.nanoTime() - start < LIFE_NANOS;
  }
}

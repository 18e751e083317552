package dev.rubric.benchmarks.soak;

/**
 * A failover that the run brought about.
 *
 * @param replaced the address of the old primary
 * @param named when a sentinel was seen to name the new one, or {@link #UNANNOUNCED}
 * @param ended when the old primary was known to take no more writes
 */
record Failover(String replaced, long began, long named, long ended) {
  /** A cluster tells its clients nothing. */
  static final long UNANNOUNCED = Long.MAX_VALUE;

  boolean covers(long time) {
    return began <= time && time <= ended;
  }
}

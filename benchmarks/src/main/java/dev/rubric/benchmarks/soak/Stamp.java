package dev.rubric.benchmarks.soak;

/**
 * Names one execution of a write. A server gives each stream entry an id of its own, which replicas
 * keep, so equal stamps in two journals are one execution and different ones are two.
 */
final class Stamp {
  private static final int SEQUENCE_BITS = 20;

  /** A pop leaves no id. Its stamp says only whether its file had it before. */
  static final long POP = 1;

  static final long REPEATED_POP = 2;

  private Stamp() {}

  /** Takes a stream entry's id, such as {@code 1700000000000-3}. */
  static long of(String id) {
    int dash = id.indexOf('-');
    return Long.parseLong(id, 0, dash, 10) << SEQUENCE_BITS
        | Long.parseLong(id, dash + 1, id.length(), 10);
  }

  static long time(long stamp) {
    return stamp >> SEQUENCE_BITS;
  }

  static String text(long stamp) {
    return time(stamp) + "-" + (stamp & ((1 << SEQUENCE_BITS) - 1));
  }
}

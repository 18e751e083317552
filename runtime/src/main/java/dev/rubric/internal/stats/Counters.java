package dev.rubric.internal.stats;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/** One client's running counts. Thread-safe. */
public final class Counters {
  private final LongAdder[] counts = new LongAdder[Counter.values().length];

  public Counters() {
    Arrays.setAll(counts, i -> new LongAdder());
  }

  public void add(Counter counter) {
    count(counter).increment();
  }

  public long get(Counter counter) {
    return count(counter).sum();
  }

  @SuppressWarnings("EnumOrdinal")
  private LongAdder count(Counter counter) {
    return counts[counter.ordinal()];
  }
}

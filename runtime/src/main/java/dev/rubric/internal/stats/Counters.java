package dev.rubric.internal.stats;

import dev.rubric.Stats;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/** One client's running counts. Thread-safe. */
public final class Counters {
  private final LongAdder[] counts = new LongAdder[Counter.values().length];

  public Counters() {
    for (int i = 0; i < counts.length; i++) {
      counts[i] = new LongAdder();
    }
  }

  public void add(Counter counter) {
    count(counter).increment();
  }

  public void add(Counter counter, long amount) {
    count(counter).add(amount);
  }

  public long get(Counter counter) {
    return count(counter).sum();
  }

  /** The counts now. They are read one after another, while calls go on. */
  public Stats snapshot() {
    Map<String, Long> values = new LinkedHashMap<>();
    for (Counter counter : Counter.values()) {
      values.put(counter.dottedName(), get(counter));
    }
    return Stats.of(values);
  }

  @SuppressWarnings("EnumOrdinal")
  private LongAdder count(Counter counter) {
    return counts[counter.ordinal()];
  }
}

package dev.rubric.benchmarks.soak;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts the breaches of each rule, and keeps the first few of each. Thread-safe. */
final class Violations {
  private static final int EXAMPLES = 5;

  private final Map<Rule, Long> counts = new EnumMap<>(Rule.class);
  private final List<String> examples = new ArrayList<>();

  synchronized void add(Rule rule, String detail) {
    if (counts.merge(rule, 1L, Long::sum) <= EXAMPLES) {
      examples.add(rule + ": " + detail);
    }
  }

  synchronized Map<Rule, Long> counts() {
    return Map.copyOf(counts);
  }

  synchronized List<String> examples() {
    return List.copyOf(examples);
  }

  long total() {
    return counts().values().stream().mapToLong(Long::longValue).sum();
  }
}

package dev.rubric.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** The body of a stream entry. */
record Reading(String sensor, long taken, double level) {
  static Reading numbered(int i) {
    return new Reading(Values.text(i, 12), 1_700_000_000_000L + i, i + 0.25);
  }

  static Reading from(Map<String, String> fields) {
    return new Reading(
        requireNonNull(fields.get("sensor")),
        Long.parseLong(requireNonNull(fields.get("taken"))),
        Double.parseDouble(requireNonNull(fields.get("level"))));
  }

  Map<String, String> toFields() {
    return Map.of("sensor", sensor, "taken", Long.toString(taken), "level", Double.toString(level));
  }
}

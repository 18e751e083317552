package dev.rubric;

import dev.rubric.internal.config.Spelling;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Prometheus;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An immutable snapshot of a client's counters, which only rise while the client lives. Their names
 * are dotted: {@code commands.total}, {@code connections.dropped.hung_up}.
 */
public final class Stats {
  private final Map<String, Long> counts;

  private Stats(Map<String, Long> counts) {
    this.counts = Collections.unmodifiableMap(counts);
  }

  /**
   * A snapshot with these counts, and zero for every counter left out.
   *
   * @throws IllegalArgumentException if a name is no counter's, or a count is negative
   */
  public static Stats of(Map<String, Long> counts) {
    Map<String, Long> all = new LinkedHashMap<>();
    for (Counter counter : Counter.values()) {
      all.put(counter.dottedName(), 0L);
    }
    for (Map.Entry<String, Long> count : counts.entrySet()) {
      if (all.replace(count.getKey(), count.getValue()) == null) {
        throw unknown(count.getKey(), all);
      }
      if (count.getValue() < 0) {
        throw new IllegalArgumentException(count.getKey() + " cannot be negative.");
      }
    }
    return new Stats(all);
  }

  /**
   * The counter called {@code name}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public long get(String name) {
    Long count = counts.get(name);
    if (count == null) {
      throw unknown(name, counts);
    }
    return count;
  }

  /** Every counter by name, in a fixed order. The map cannot be changed. */
  public Map<String, Long> asMap() {
    return counts;
  }

  /** One flat JSON object on one line, such as <code>{"servers.total":3,...}</code>. */
  public String toJson() {
    StringJoiner json = new StringJoiner(",", "{", "}");
    counts.forEach((name, count) -> json.add("\"" + name + "\":" + count));
    return json.toString();
  }

  /** Prometheus text with the prefix {@code rubric} and no extra labels. */
  public String toPrometheus() {
    return toPrometheus("rubric", Map.of());
  }

  /**
   * Prometheus text, in which every name ends in {@code _total} and the drop counters are one
   * family with a {@code reason} label.
   *
   * @param prefix starts every name, and is joined to it by an underscore; may be empty
   * @param labels added to every sample; a value may be any text
   * @throws IllegalArgumentException if the prefix or a label's name is not valid in Prometheus, or
   *     a label is called {@code reason}
   */
  public String toPrometheus(String prefix, Map<String, String> labels) {
    return Prometheus.text(counts, prefix, labels);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stats that && counts.equals(that.counts);
  }

  @Override
  public int hashCode() {
    return counts.hashCode();
  }

  @Override
  public String toString() {
    return "Stats" + counts;
  }

  private static IllegalArgumentException unknown(String name, Map<String, Long> known) {
    return new IllegalArgumentException(
        "No counter is called \"" + name + "\". " + Spelling.hint(name, known.keySet()));
  }
}

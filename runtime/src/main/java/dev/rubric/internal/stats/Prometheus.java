package dev.rubric.internal.stats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes counts in version 0.0.4 of Prometheus's text format. */
public final class Prometheus {
  private static final Pattern PREFIX = Pattern.compile("([a-zA-Z_:][a-zA-Z0-9_:]*)?");
  private static final Pattern LABEL = Pattern.compile("(?!__)[a-zA-Z_][a-zA-Z0-9_]*");
  private static final String REASON = "reason";

  private Prometheus() {}

  /** The text for {@code counts}, which has a value under the dotted name of every counter. */
  public static String text(Map<String, Long> counts, String prefix, Map<String, String> labels) {
    if (!PREFIX.matcher(prefix).matches()) {
      throw new IllegalArgumentException(
          "A metric prefix has only ASCII letters, digits, _ and :, and starts with no digit.");
    }
    String start = prefix.isEmpty() || prefix.endsWith("_") ? prefix : prefix + "_";
    List<String> shared = pairs(labels);
    // The format wants a family's lines together, wherever its counters are declared.
    Map<String, StringBuilder> families = new LinkedHashMap<>();
    for (Counter counter : Counter.values()) {
      String family = start + counter.family().replace('.', '_') + "_total";
      List<String> pairs = new ArrayList<>(shared);
      String reason = counter.reason();
      if (reason != null) {
        pairs.add(pair(REASON, reason));
      }
      families
          .computeIfAbsent(family, f -> header(f, counter.familyDescription()))
          .append(family)
          .append(pairs.isEmpty() ? "" : "{" + String.join(",", pairs) + "}")
          .append(' ')
          .append(counts.get(counter.dottedName()))
          .append('\n');
    }
    return String.join("", families.values());
  }

  private static StringBuilder header(String family, String help) {
    return new StringBuilder("# HELP " + family + " " + help + "\n# TYPE " + family + " counter\n");
  }

  private static List<String> pairs(Map<String, String> labels) {
    List<String> pairs = new ArrayList<>();
    for (Map.Entry<String, String> label : new TreeMap<>(labels).entrySet()) {
      if (!LABEL.matcher(label.getKey()).matches()) {
        throw new IllegalArgumentException(
            "A label name has only ASCII letters, digits and _, and starts with neither a digit nor __.");
      }
      if (label.getKey().equals(REASON)) {
        throw new IllegalArgumentException(
            "The label name \"reason\" is taken: it says why connections were dropped.");
      }
      pairs.add(pair(label.getKey(), label.getValue()));
    }
    return pairs;
  }

  private static String pair(String name, String value) {
    String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return name + "=\"" + escaped + "\"";
  }
}

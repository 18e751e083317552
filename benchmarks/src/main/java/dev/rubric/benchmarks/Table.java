package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import java.util.Locale;
import java.util.Map;

/** Results as a Markdown table that also lines up in a terminal. */
final class Table {
  private static final String LINE = "| %-15s | %-8s | %9s | %9s | %9s | %9s | %10s | %15s |%n";
  private static final String NONE = "-";

  private Table() {}

  static String header() {
    return LINE.formatted(
            "Row", "Client", "Calls/s", "p50", "p99", "CPU/call", "Bytes/call", "To fastest peer")
        + LINE.formatted("---", "---", "---:", "---:", "---:", "---:", "---:", "---:");
  }

  static String lines(Row row, Map<Contender, Sample> results) {
    double fastestPeer =
        results.entrySet().stream()
            .filter(result -> result.getKey() != Contender.RUBRIC)
            .mapToDouble(result -> result.getValue().callsPerSecond())
            .max()
            .orElse(Double.NaN);
    StringBuilder text = new StringBuilder();
    results.forEach(
        (contender, sample) ->
            text.append(
                LINE.formatted(
                    row.name(),
                    contender.label(),
                    count(sample.callsPerSecond()),
                    time(sample.p50Nanos()),
                    time(sample.p99Nanos()),
                    time(sample.cpuNanos()),
                    count(sample.bytes()),
                    results.containsKey(Contender.UNCACHED)
                        ? format("costs %.2fx", fastestPeer / sample.callsPerSecond())
                        : format("%.2fx", sample.callsPerSecond() / fastestPeer))));
    return text.toString();
  }

  static String count(double value) {
    return format(value < 10 ? "%.1f" : "%,.0f", value);
  }

  private static String time(double nanos) {
    if (nanos >= 1e6) {
      return format("%.1f ms", nanos / 1e6);
    }
    if (nanos < 1e3) {
      return format("%.0f ns", nanos);
    }
    return format(nanos < 1e4 ? "%.2f us" : "%.0f us", nanos / 1e3);
  }

  private static String format(String pattern, double value) {
    return Double.isNaN(value) ? NONE : String.format(Locale.ROOT, pattern, value);
  }
}

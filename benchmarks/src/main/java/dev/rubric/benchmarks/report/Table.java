package dev.rubric.benchmarks.report;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import java.util.List;

/** Every client's results, as a Markdown table that also lines up in a terminal. */
public final class Table {
  private static final String LINE =
      "| %-15s | %-10s | %10s | %9s | %9s | %9s | %10s | %15s | %9s | %4s | %-20s |%n";
  private static final String RIGHT = "---:";

  private Table() {}

  public static String of(List<Comparison> all) {
    StringBuilder text = new StringBuilder("\n" + Comparison.methods(all) + "\n");
    text.append(
        LINE.formatted(
            "Row",
            "Client",
            "Calls/s",
            "p50",
            "p99",
            "CPU/call",
            "Bytes/call",
            "To fastest peer",
            "Of server",
            "Java",
            "Must / aim"));
    text.append(
        LINE.formatted(
            "---", "---", RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, "---"));
    for (Comparison comparison : all) {
      comparison.contenders().forEach(contender -> text.append(line(comparison, contender)));
    }
    return text.toString();
  }

  private static String line(Comparison comparison, Contender contender) {
    Sample sample = comparison.median(contender);
    return LINE.formatted(
        comparison.row.name(),
        contender.label(),
        Figures.count(sample.callsPerSecond()),
        Figures.time(sample.p50Nanos()),
        Figures.time(sample.p99Nanos()),
        Figures.time(sample.cpuNanos()),
        Figures.count(sample.bytes()),
        comparison.ratioText(contender),
        comparison.shareOfServer(contender),
        comparison.java,
        contender == Contender.RUBRIC ? comparison.goalText() : "");
  }
}

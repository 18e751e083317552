package dev.rubric.benchmarks.drills;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a drill measured, as a Markdown table. Figures of one name are one row. */
public final class Report {
  private static final String LINE = "| %-66s | %11s | %11s | %s%n";

  private enum Kind {
    COUNT,
    VIOLATIONS,
    MEASURE
  }

  private record Row(Kind kind, double target, List<Double> values) {
    double total() {
      return values.stream().mapToDouble(Double::doubleValue).sum();
    }

    boolean isBroken() {
      return kind == Kind.VIOLATIONS && total() > 0;
    }
  }

  private final Map<String, Row> rows;
  private final String prefix;

  /** Starts an empty report. */
  public Report() {
    this(new LinkedHashMap<>(), "");
  }

  private Report(Map<String, Row> rows, String prefix) {
    this.rows = rows;
    this.prefix = prefix;
  }

  /** Returns a view whose rows start with this name. */
  Report section(String name) {
    return new Report(rows, name + ": ");
  }

  /** Adds to a total. */
  public void count(String name, long count) {
    add(name, Kind.COUNT, Double.NaN, (double) count);
  }

  /** Adds to a total that fails the drill unless it is zero. */
  public void violations(String name, long count) {
    add(name, Kind.VIOLATIONS, Double.NaN, (double) count);
  }

  void require(String breach, boolean holds) {
    violations(breach, holds ? 0 : 1);
  }

  /** Adds one repetition's figure. */
  void measure(String name, double value) {
    add(name, Kind.MEASURE, Double.NaN, value);
  }

  void time(String name, long micros) {
    measure(name + " (ms)", micros / 1e3);
  }

  /** A missed target is shown but fails nothing, as it depends on the machine. */
  void time(String name, long micros, int targetMillis) {
    add(name + " (ms)", Kind.MEASURE, targetMillis, micros / 1e3);
  }

  /** Returns whether no violation was counted. */
  public boolean isClean() {
    return rows.values().stream().noneMatch(Row::isBroken);
  }

  /** Returns the table. */
  public String text() {
    StringBuilder text = new StringBuilder(LINE.formatted("", "Value", "Worst", "Note"));
    text.append(LINE.formatted("---", "---:", "---:", "---"));
    rows.forEach((name, row) -> text.append(line(name, row)));
    return text.toString();
  }

  private void add(String name, Kind kind, double target, double value) {
    rows.computeIfAbsent(prefix + name, key -> new Row(kind, target, new ArrayList<>()))
        .values()
        .add(value);
  }

  private static String line(String name, Row row) {
    if (row.kind() != Kind.MEASURE) {
      String verdict = row.isBroken() ? "BROKEN" : row.kind() == Kind.VIOLATIONS ? "ok" : "";
      return LINE.formatted(name, String.format(Locale.ROOT, "%,.0f", row.total()), "", verdict);
    }
    List<Double> sorted = row.values().stream().sorted().toList();
    String median = decimal(sorted.get(sorted.size() / 2));
    if (sorted.size() == 1) {
      return LINE.formatted(name, median, "", "");
    }
    double worst = sorted.get(sorted.size() - 1);
    String note = "median of " + sorted.size();
    if (!Double.isNaN(row.target())) {
      note += "; target " + (int) row.target() + (worst <= row.target() ? " met" : " MISSED");
    }
    return LINE.formatted(name, median, decimal(worst), note);
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%,.1f", value);
  }
}

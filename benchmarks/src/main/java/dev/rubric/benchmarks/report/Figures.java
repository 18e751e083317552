package dev.rubric.benchmarks.report;

import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as the tables show them. One that was not measured is a dash. */
public final class Figures {
  static final String NONE = "-";

  private Figures() {}

  public static String count(double value) {
    return format(value < 10 ? "%.1f" : "%,.0f", value);
  }

  /** Returns the number with no more digits than it has. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  static String time(double nanos) {
    if (nanos >= 1e6) {
      return format("%.1f ms", nanos / 1e6);
    }
    if (nanos < 1e3) {
      return format("%.0f ns", nanos);
    }
    return format(nanos < 1e4 ? "%.2f us" : "%.0f us", nanos / 1e3);
  }

  static String ratio(double value) {
    return format("%.2fx", value);
  }

  static String percent(double share) {
    return format("%.0f%%", share * 100);
  }

  private static String format(String pattern, double value) {
    return Double.isNaN(value) ? NONE : String.format(Locale.ROOT, pattern, value);
  }
}

package dev.rubric.benchmarks.report;

import static dev.rubric.benchmarks.clients.Contender.RUBRIC;

import dev.rubric.benchmarks.rows.Row;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/**
 * A bar for each row, from 1x to Rubric's ratio, on a log scale. It brings its own background,
 * since an image cannot know that of the page.
 */
final class Chart {
  private static final int WIDTH = 900;
  private static final int LEFT = 470;
  private static final int RIGHT = WIDTH - 70;
  private static final int TOP = 76;
  private static final int PITCH = 18;
  private static final String INK = "#1f2328";
  private static final String FAINT = "#59636e";
  private static final double[] TICKS = {0.01, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 1000};

  private final StringBuilder svg = new StringBuilder();
  private final double lowest;
  private final double highest;

  private Chart(List<Comparison> all) {
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                DoubleStream.of(0.5, 2),
                all.stream()
                    .flatMapToDouble(
                        each ->
                            DoubleStream.of(
                                each.ratio(RUBRIC),
                                each.row.goal() == null ? 1 : each.row.goal().must())))
            .summaryStatistics();
    lowest = range.getMin();
    highest = range.getMax();
  }

  static String of(List<Comparison> all) {
    return new Chart(all).draw(all);
  }

  private String draw(List<Comparison> all) {
    int bottom = TOP + all.size() * PITCH;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' font-family='sans-serif' font-size='12'>",
        WIDTH, bottom + 32);
    add("<rect width='100%%' height='100%%' rx='8' fill='#f6f8fa'/>");
    add(
        "<text x='16' y='26' font-size='15' font-weight='bold' fill='%s'>Rubric's speed over the fastest peer's</text>",
        INK);
    text(
        16,
        44,
        "start",
        FAINT,
        "Log scale. Right of 1x is faster. A diamond marks the least ratio that a row must reach.");
    for (double tick : TICKS) {
      if (tick >= lowest && tick <= highest) {
        add(
            "<path d='M%.1f %dV%d' stroke='%s'/>",
            x(tick), TOP - 4, bottom + 4, tick == 1 ? INK : "#d1d9e0");
        text(x(tick), TOP - 9, "middle", tick == 1 ? INK : FAINT, Figures.plain(tick) + "x");
        text(x(tick), bottom + 18, "middle", tick == 1 ? INK : FAINT, Figures.plain(tick) + "x");
      }
    }
    for (int i = 0; i < all.size(); i++) {
      bar(all.get(i), TOP + i * PITCH);
    }
    add("</svg>");
    return svg.toString();
  }

  private void bar(Comparison comparison, int top) {
    Row row = comparison.row;
    double end = x(comparison.ratio(RUBRIC));
    String colour = comparison.loses() ? "#bc4c00" : "#0969da";
    text(16, top + 13, "start", INK, row.name());
    text(130, top + 13, "start", FAINT, row.description());
    add(
        "<rect x='%.1f' y='%d' width='%.1f' height='12' fill='%s'/>",
        Math.min(end, x(1)), top + 3, Math.abs(end - x(1)), colour);
    text(WIDTH - 12, top + 13, "end", colour, comparison.ratioText(RUBRIC));
    if (row.goal() != null) {
      add(
          "<path d='M%.1f %dl5 5-5 5-5-5z' fill='#fff' stroke='%s'/>",
          x(row.goal().must()), top + 4, INK);
    }
  }

  private double x(double ratio) {
    return LEFT + (RIGHT - LEFT) * Math.log(ratio / lowest) / Math.log(highest / lowest);
  }

  private void text(double x, int y, String anchor, String colour, String words) {
    add(
        "<text x='%.1f' y='%d' text-anchor='%s' fill='%s'>%s</text>",
        x, y, anchor, colour, words.replace("&", "&amp;").replace("<", "&lt;"));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency of this module.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}

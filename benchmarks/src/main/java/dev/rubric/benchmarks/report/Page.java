package dev.rubric.benchmarks.report;

import static dev.rubric.benchmarks.clients.Contender.RUBRIC;
import static java.util.stream.Collectors.joining;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.rows.Rows;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The part of {@code speed.md} that comes from the results, and its chart. */
public final class Page {
  static final String BEGIN = "<!-- results: written by ./run bench --publish -->";
  static final String END = "<!-- end of results -->";
  private static final String HEADER =
      """
      | Row | Work | Java | Rubric | Fastest peer | Ratio | Must / aim | Of server | p50 | p99 | CPU a call | Bytes a call |
      |---|---|---:|---:|---:|---:|---:|---:|---:|---:|---:|---:|
      """;

  private Page() {}

  /** Writes the rows that have both Rubric and a peer, and names the others. */
  public static void publish(List<Comparison> results, Path docs, PrintStream notes)
      throws IOException {
    List<Comparison> all =
        results.stream().filter(each -> !Double.isNaN(each.ratio(RUBRIC))).toList();
    if (all.isEmpty()) {
      throw new IllegalArgumentException("No row has results for both Rubric and a peer.");
    }
    Path page = docs.resolve("speed.md");
    String old = Files.readString(page);
    int begin = old.indexOf(BEGIN);
    int end = old.indexOf(END);
    if (begin < 0 || end < begin) {
      throw new IllegalArgumentException(page + " needs the lines " + BEGIN + " and " + END + ".");
    }
    Files.writeString(
        docs.resolve("speed.svg"), Chart.of(all.stream().filter(each -> !each.isCost()).toList()));
    Files.writeString(page, old.substring(0, begin) + BEGIN + text(all) + old.substring(end));
    notes.printf(
        "Wrote %s of %s rows to %s, and the chart beside it.%n", all.size(), Rows.ALL.size(), page);
    String missing =
        Rows.ALL.stream()
            .filter(row -> all.stream().noneMatch(each -> each.row.equals(row)))
            .map(Row::name)
            .collect(joining(" "));
    if (!missing.isEmpty()) {
      notes.println("Not run, failed, or last run without Rubric or a peer: " + missing);
    }
  }

  private static String text(List<Comparison> all) {
    return "\n\n![Rubric's calls a second over the fastest peer's, for each row](speed.svg)\n\n"
        + HEADER
        + all.stream().map(Page::line).collect(joining())
        + "\n"
        + Comparison.methods(all)
        + "\n";
  }

  private static String line(Comparison comparison) {
    Contender peer = comparison.fastestPeer().orElseThrow();
    Sample ours = comparison.median(RUBRIC);
    Sample theirs = comparison.median(peer);
    Function<Sample, String> speed =
        comparison.row.kind() == Row.Kind.STARTUP
            ? sample -> Figures.time(sample.p50Nanos())
            : sample -> Figures.count(sample.callsPerSecond());
    String bold = comparison.loses() ? "**" : "";
    return String.join(
            " | ",
            "| " + bold + "`" + comparison.row.name() + "`" + bold,
            comparison.row.description(),
            Integer.toString(comparison.java),
            speed.apply(ours),
            peer.title() + " " + speed.apply(theirs),
            bold + comparison.ratioText(RUBRIC) + bold,
            comparison.goalText(),
            comparison.shareOfServer(RUBRIC),
            pair(ours, theirs, sample -> Figures.time(sample.p50Nanos())),
            pair(ours, theirs, sample -> Figures.time(sample.p99Nanos())),
            pair(ours, theirs, sample -> Figures.time(sample.cpuNanos())),
            pair(ours, theirs, sample -> Figures.count(sample.bytes())))
        + " |\n";
  }

  private static String pair(Sample ours, Sample theirs, Function<Sample, String> figure) {
    String first = figure.apply(ours);
    return first.equals(Figures.NONE)
        ? first
        : (first + " / " + figure.apply(theirs)).replace(" us", " µs");
  }
}

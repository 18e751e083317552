package dev.rubric.benchmarks.report;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.rows.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A file that only grows, by a line for each sample: when the row's run began, the row, the version
 * of Java, the conditions, the client and its figures, with tabs between. Lines say all that they
 * need, so files can be joined in any order.
 */
public final class Results {
  private static final String SERVER = "SERVER";
  private static final String FAILED = "FAILED";

  private final Path file;

  public Results(Path file) {
    this.file = file;
  }

  /** One run of one row. */
  public final class Run {
    private final Instant began = Instant.now();
    private final Comparison comparison;

    private Run(Comparison comparison) {
      this.comparison = comparison;
    }

    public void add(Contender contender, Sample sample) throws IOException {
      comparison.add(contender, sample);
      write(contender.name(), sample);
    }

    public void addServerLimit(double callsPerSecond) throws IOException {
      comparison.setServerLimit(callsPerSecond);
      write(SERVER, Sample.ofRate(callsPerSecond));
    }

    /** Leaves the row without results until it is run again. */
    public void fail() throws IOException {
      write(FAILED, Sample.ofRate(Double.NaN));
    }

    public Comparison comparison() {
      return comparison;
    }

    private void write(String client, Sample sample) throws IOException {
      String line =
          String.join(
              "\t",
              began.toString(),
              comparison.row.name(),
              Integer.toString(comparison.java),
              comparison.conditions.replaceAll("\\s", " "),
              client,
              sample.toLine());
      Files.writeString(file, line + "\n", CREATE, APPEND);
    }
  }

  public Run begin(Row row, int java, String conditions) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    return new Run(new Comparison(row, java, conditions));
  }

  private record Line(
      Instant began, String row, int java, String conditions, String client, Sample sample) {}

  /** Returns the newest run of each row that has one, unless that failed. */
  public List<Comparison> newest() throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("There are no results in " + file + ".");
    }
    Map<String, TreeMap<Instant, List<Line>>> runs = new HashMap<>();
    for (String text : Files.readAllLines(file)) {
      Line line = parse(text);
      runs.computeIfAbsent(line.row(), unused -> new TreeMap<>())
          .computeIfAbsent(line.began(), unused -> new ArrayList<>())
          .add(line);
    }
    List<Comparison> newest = new ArrayList<>();
    for (Row row : Rows.ALL) {
      var ofRow = runs.get(row.name());
      List<Line> lines = ofRow == null ? List.of() : ofRow.lastEntry().getValue();
      if (!lines.isEmpty() && lines.stream().noneMatch(line -> line.client().equals(FAILED))) {
        newest.add(compare(row, lines));
      }
    }
    return newest;
  }

  private Line parse(String text) {
    try {
      String[] field = text.split("\t", -1);
      return new Line(
          Instant.parse(field[0]),
          field[1],
          Integer.parseInt(field[2]),
          field[3],
          field[4],
          Sample.parse(field[5]));
    } catch (DateTimeException | IndexOutOfBoundsException | NumberFormatException e) {
      throw new IllegalArgumentException(
          file + " has a line that is no sample: '" + text + "'.", e);
    }
  }

  private static Comparison compare(Row row, List<Line> lines) {
    var comparison = new Comparison(row, lines.get(0).java(), lines.get(0).conditions());
    for (Line line : lines) {
      if (line.client().equals(SERVER)) {
        comparison.setServerLimit(line.sample().callsPerSecond());
      } else {
        comparison.add(Contender.valueOf(line.client()), line.sample());
      }
    }
    return comparison;
  }
}

package dev.rubric.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.rows.Rows;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The command line. */
record Options(
    List<Row> rows,
    List<Contender> contenders,
    Duration warmUp,
    Duration duration,
    int rounds,
    List<Jvm> jvms,
    List<String> jvmArguments,
    Path results,
    boolean publish) {

  static String usage() {
    String rows =
        Rows.ALL.stream()
            .map(row -> "  %-16s %s%n".formatted(row.name(), row.description()))
            .collect(joining());
    return """
        Usage: ./run bench [ROWS] [OPTIONS]

        Rows, by name, part of a name or group (default: all):
        %s
        Groups: targets (the rows with a must and an aim), and wide (basics, links and features).

        Options:
          --clients A,B  from %s (default: all)
          --seconds S    measured time of each round (default: 1)
          --warmup S     the longest warm-up, which ends once the compiler has settled
                         (default: 25)
          --rounds N     the median is shown; peers far behind run only the first (default: 3)
          --java HOME    the clients' Java (default: this one). A row that needs a newer one takes
                         the next --java, else one that is installed beside this one
          --jvm ARG      passed to each client's JVM; may be repeated
          --results FILE where samples are added (default: benchmarks/target/results.tsv)
          --publish      run nothing; write docs/speed.md's table and docs/speed.svg from the
                         newest run of each row in that file
          --no-build     use the last build
        """
        .formatted(rows, labels());
  }

  static Options parse(String... arguments) {
    List<Row> rows = new ArrayList<>();
    List<Contender> contenders = List.of(Contender.values());
    Duration warmUp = Duration.ofSeconds(25);
    Duration duration = Duration.ofSeconds(1);
    List<Jvm> jvms = new ArrayList<>();
    Path results = Path.of("benchmarks", "target", "results.tsv");
    boolean publish = false;
    int rounds = 3;
    List<String> jvmArguments = new ArrayList<>();
    Deque<String> rest = new ArrayDeque<>(List.of(arguments));
    while (!rest.isEmpty()) {
      String word = rest.remove();
      switch (word) {
        case "--clients" ->
            contenders =
                Arrays.stream(value(word, rest).split(",", -1))
                    .map(Options::contender)
                    .distinct()
                    .toList();
        case "--seconds" -> duration = seconds(word, rest);
        case "--warmup" -> warmUp = seconds(word, rest);
        case "--rounds" ->
            rounds = Integer.parseInt(number(word, rest, "[1-9]\\d{0,3}", "1 to 9999"));
        case "--jvm" -> jvmArguments.add(value(word, rest));
        case "--java" -> jvms.add(jvm(value(word, rest)));
        case "--results" -> results = Path.of(value(word, rest));
        case "--publish" -> publish = true;
        case "--no-build" -> {}
        default -> rows.addAll(rows(word));
      }
    }
    if (duration.isZero()) {
      throw new IllegalArgumentException("--seconds must be above zero.");
    }
    List<Row> chosen = rows.isEmpty() ? Rows.ALL : rows.stream().distinct().toList();
    if (publish && !rows.isEmpty()) {
      throw new IllegalArgumentException("--publish runs nothing, so it takes no rows.");
    }
    jvms.add(Jvm.current());
    return new Options(
        chosen, contenders, warmUp, duration, rounds, jvms, jvmArguments, results, publish);
  }

  private static Jvm jvm(String home) {
    return Jvm.at(Path.of(home))
        .orElseThrow(() -> new IllegalArgumentException(home + " is not the home of a Java."));
  }

  private static List<Row> rows(String word) {
    List<Row> rows = Rows.matching(word);
    if (rows.isEmpty()) {
      throw new IllegalArgumentException(word + " is neither a row nor an option.");
    }
    return rows;
  }

  private static Contender contender(String label) {
    return Arrays.stream(Contender.values())
        .filter(contender -> contender.label().equalsIgnoreCase(label.strip()))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("'" + label + "' is none of " + labels() + "."));
  }

  private static String labels() {
    return Arrays.stream(Contender.values()).map(Contender::label).collect(joining(", "));
  }

  private static Duration seconds(String option, Deque<String> rest) {
    String text = number(option, rest, "\\d{1,5}(\\.\\d+)?", "seconds, such as 2 or 0.5");
    return Duration.ofMillis(Math.round(Double.parseDouble(text) * 1000));
  }

  private static String number(String option, Deque<String> rest, String pattern, String meaning) {
    String text = value(option, rest);
    if (!text.matches(pattern)) {
      throw new IllegalArgumentException(option + " takes " + meaning + ", not " + text + ".");
    }
    return text;
  }

  private static String value(String option, Deque<String> rest) {
    if (rest.isEmpty()) {
      throw new IllegalArgumentException(option + " needs a value.");
    }
    return rest.remove();
  }
}

package dev.rubric.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.rubric.benchmarks.clients.Contender;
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
    List<String> jvmArguments) {

  static String usage() {
    String rows =
        Row.ALL.stream()
            .map(row -> "  %-16s %s%n".formatted(row.name(), row.description()))
            .collect(joining());
    return """
        Usage: ./run bench [ROWS] [OPTIONS]

        Rows, by name or part of a name (default: all):
        %s
        Options:
          --clients A,B  from %s (default: all)
          --seconds S    measured time of each run (default: 3)
          --warmup S     time before it (default: 3)
          --rounds N     runs for each row and client; the median is shown (default: 3)
          --jvm ARG      passed to each client's JVM; may be repeated
          --no-build     use the last build
        """
        .formatted(rows, labels());
  }

  static Options parse(String... arguments) {
    List<Row> rows = new ArrayList<>();
    List<Contender> contenders = List.of(Contender.values());
    Duration warmUp = Duration.ofSeconds(3);
    Duration duration = Duration.ofSeconds(3);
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
        case "--no-build" -> {}
        default -> rows.addAll(rows(word));
      }
    }
    if (duration.isZero()) {
      throw new IllegalArgumentException("--seconds must be above zero.");
    }
    List<Row> chosen = rows.isEmpty() ? Row.ALL : rows.stream().distinct().toList();
    return new Options(chosen, contenders, warmUp, duration, rounds, jvmArguments);
  }

  private static List<Row> rows(String word) {
    List<Row> rows = Row.matching(word);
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

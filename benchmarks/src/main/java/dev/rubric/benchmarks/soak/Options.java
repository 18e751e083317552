package dev.rubric.benchmarks.soak;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The command line. The {@code duration} is that of all topologies together. */
record Options(List<Topology> topologies, Duration duration, long seed, long rate, boolean resend) {
  static final String USAGE =
      """
      Usage: ./run soak [OPTIONS]
        --topology A,B  from standalone, sentinel, cluster (default: all)
        --seconds S     shared among them (default: 240); each also lasts until it has met every fault
        --seed N        chooses the calls and the faults (default: a random one, which is shown)
        --rate N        at most about this many operations a second (default: no limit)
        --resend        callers repeat a write after a lost reply, which the checker must report
        --no-build      use the last build
      """;

  static Options parse(String... arguments) {
    List<Topology> topologies = List.of(Topology.values());
    long seconds = 240;
    long seed = new Random().nextInt(1_000_000);
    long rate = Integer.MAX_VALUE;
    boolean resend = false;
    for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
      String word = rest.next();
      switch (word) {
        case "--topology" ->
            topologies =
                Stream.of(next(rest).split(",", -1)).map(Topology::named).distinct().toList();
        case "--seconds" -> seconds = number(word, rest, 1, 3_600);
        case "--seed" -> seed = number(word, rest, 0, Integer.MAX_VALUE);
        case "--rate" -> rate = number(word, rest, 100, Integer.MAX_VALUE);
        case "--resend" -> resend = true;
        case "--no-build" -> {}
        default -> throw new IllegalArgumentException(word + " is not an option.");
      }
    }
    return new Options(topologies, Duration.ofSeconds(seconds), seed, rate, resend);
  }

  long millisEach() {
    return duration.toMillis() / topologies.size();
  }

  private static long number(String option, Iterator<String> rest, long least, long most) {
    String text = next(rest);
    long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
    if (number < least || number > most) {
      throw new IllegalArgumentException(
          "%s takes %s to %s, not '%s'.".formatted(option, least, most, text));
    }
    return number;
  }

  private static String next(Iterator<String> rest) {
    return rest.hasNext() ? rest.next() : "";
  }
}

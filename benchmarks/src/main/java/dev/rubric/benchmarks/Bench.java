package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The program behind {@code ./run bench}. Progress goes to standard error, the table to output. */
public final class Bench {
  private final Options options;
  private final PrintStream progress;

  Bench(Options options, PrintStream progress) {
    this.options = options;
    this.progress = progress;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (List.of(arguments).contains("--help")) {
      System.out.print(Options.usage());
      return;
    }
    try {
      new Bench(Options.parse(arguments), System.err).run(System.out);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + " See ./run bench --help.");
      System.exit(2);
    }
  }

  void run(PrintStream out) throws IOException, InterruptedException {
    String server = server();
    StringBuilder table = new StringBuilder(conditions(server)).append(Table.header());
    try {
      for (Row row : options.rows()) {
        Workload workload = row.workload().get();
        List<Contender> able =
            options.contenders().stream().filter(c -> c.has(workload, server)).toList();
        if (!row.load().style().isAvailable()) {
          progress.println(row.name() + " is left out: set JAVA_HOME to Java 21 or later.");
        } else if (able.isEmpty()) {
          progress.println(row.name() + " is left out: no chosen client has such calls.");
        } else {
          table.append(Table.lines(row, compare(row, workload, able)));
        }
      }
    } finally {
      out.print(table);
    }
  }

  /** Each round starts with another client, so that a drift in the machine's speed hits all. */
  private Map<Contender, Sample> compare(Row row, Workload workload, List<Contender> contenders)
      throws IOException, InterruptedException {
    progress.printf(
        "[%s/%s] %s: %s%n",
        options.rows().indexOf(row) + 1, options.rows().size(), row.name(), row.description());
    Map<Contender, List<Sample>> samples = new EnumMap<>(Contender.class);
    List<Contender> order = new ArrayList<>(contenders);
    try (Trial trial = new Trial(row, workload, options)) {
      for (int round = 1; round <= options.rounds(); round++) {
        for (Contender contender : order) {
          Sample sample = trial.run(contender);
          samples.computeIfAbsent(contender, unused -> new ArrayList<>()).add(sample);
          progress.printf(
              "  round %s  %-8s %10s calls/s%n",
              round, contender.label(), Table.count(sample.callsPerSecond()));
        }
        Collections.rotate(order, -1);
      }
    }
    Map<Contender, Sample> medians = new EnumMap<>(Contender.class);
    samples.forEach((contender, all) -> medians.put(contender, Sample.median(all)));
    return medians;
  }

  private static String server() {
    try (RedisServer server = RedisServer.start()) {
      return server.product() + " " + server.version();
    }
  }

  private String conditions(String server) {
    return "%n%s on loopback, Java %s %s, %s cores. Median of %s x %s s, each after %s s of warm-up.%n%n"
        .formatted(
            server,
            Runtime.version().feature(),
            options.jvmArguments().isEmpty()
                ? "with default flags"
                : "with " + String.join(" ", options.jvmArguments()),
            Runtime.getRuntime().availableProcessors(),
            options.rounds(),
            (double) options.duration().toMillis() / 1000,
            (double) options.warmUp().toMillis() / 1000);
  }
}

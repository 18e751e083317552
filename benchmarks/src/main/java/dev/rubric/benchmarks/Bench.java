package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.report.Comparison;
import dev.rubric.benchmarks.report.Figures;
import dev.rubric.benchmarks.report.Page;
import dev.rubric.benchmarks.report.Results;
import dev.rubric.benchmarks.report.Table;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/** The program behind {@code ./run bench}. Progress goes to standard error, the table to output. */
public final class Bench {
  private final Options options;
  private final PrintStream progress;
  private final Results results;

  Bench(Options options, PrintStream progress) {
    this.options = options;
    this.progress = progress;
    results = new Results(options.results());
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (List.of(arguments).contains("--help")) {
      System.out.print(Options.usage());
      return;
    }
    try {
      Options options = Options.parse(arguments);
      if (options.publish()) {
        Page.publish(new Results(options.results()).newest(), Path.of("docs"), System.err);
      } else if (!new Bench(options, System.err).run(System.out)) {
        System.exit(1);
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + " See ./run bench --help.");
      System.exit(2);
    }
  }

  /** Returns whether every row ran to its end. One that fails does not stop the others. */
  boolean run(PrintStream out) throws IOException, InterruptedException {
    String server = server();
    Plan plan = Plan.of(options, server, progress);
    List<Comparison> done = new ArrayList<>();
    List<String> failed = new ArrayList<>();
    long started = System.nanoTime();
    for (int i = 0; i < plan.steps().size(); i++) {
      Plan.Step step = plan.steps().get(i);
      Row row = step.row();
      long left = Math.round(plan.secondsLeft(i, (double) (System.nanoTime() - started) / 1e9));
      progress.printf(
          "[%s/%s, about %d:%02d left] %s: %s%n",
          i + 1, plan.steps().size(), left / 60, left % 60, row.name(), row.description());
      Results.Run run = results.begin(row, step.jvm().version(), conditions(server));
      try {
        compare(step, run);
        done.add(run.comparison());
      } catch (IllegalStateException e) {
        run.fail();
        progress.println("  " + e.getMessage());
        failed.add(row.name());
      }
    }
    out.print(Table.of(done));
    if (!failed.isEmpty()) {
      out.println("\nFailed: " + String.join(" ", failed));
    }
    return failed.isEmpty();
  }

  /** Each round starts with another client, so that a drift in the machine's speed hits all. */
  private void compare(Plan.Step step, Results.Run run) throws IOException, InterruptedException {
    List<Contender> order = new ArrayList<>(step.contenders());
    try (Trial trial = new Trial(step.row(), step.jvm(), options)) {
      trial.prepare(order, progress);
      for (int round = 1; round <= options.rounds(); round++) {
        for (Contender contender : order) {
          Sample sample = trial.run(contender);
          run.add(contender, sample);
          progress.printf(
              "  round %s  %-10s %10s calls/s%n",
              round, contender.label(), Figures.count(sample.callsPerSecond()));
        }
        order.removeIf(run.comparison()::isOutOfReach);
        Collections.rotate(order, -1);
      }
      OptionalDouble limit = serverLimit(trial, run.comparison().bestRate());
      if (limit.isPresent()) {
        run.addServerLimit(limit.getAsDouble());
      }
    }
  }

  private OptionalDouble serverLimit(Trial trial, double rate) throws InterruptedException {
    try {
      return trial.serverLimit(rate);
    } catch (IOException e) {
      progress.println("  The server's limit is left out. " + e.getMessage());
      return OptionalDouble.empty();
    }
  }

  private static String server() {
    try (RedisServer server = RedisServer.start()) {
      return server.product() + " " + server.version();
    }
  }

  private String conditions(String server) {
    return "%s s after up to %s s of warm-up, with %s, on %s and %s cores"
        .formatted(
            Figures.plain((double) options.duration().toMillis() / 1000),
            Figures.plain((double) options.warmUp().toMillis() / 1000),
            options.jvmArguments().isEmpty()
                ? "default JVM flags"
                : String.join(" ", options.jvmArguments()),
            server,
            Runtime.getRuntime().availableProcessors());
  }
}

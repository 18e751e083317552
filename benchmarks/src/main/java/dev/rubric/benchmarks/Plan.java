package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.benchmarks.rows.Row;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rows that can run here, each with its JVM and clients, and how long they should take. */
record Plan(List<Step> steps) {
  record Step(Row row, Jvm jvm, List<Contender> contenders, double seconds) {}

  private static final double SECONDS_TO_START = 0.5;
  private static final double USUAL_WARM_UP_SECONDS = 8;
  private static final int USUALLY_IN_REACH = 3;

  /** Takes the server's product and version. Says why it leaves a row out. */
  static Plan of(Options options, String server, PrintStream progress) {
    List<Step> steps = new ArrayList<>();
    for (Row row : options.rows()) {
      Workload workload = row.workload().get();
      List<Contender> able =
          options.contenders().stream()
              .filter(contender -> row.admits(contender) && contender.has(workload, server))
              .toList();
      Optional<Jvm> jvm = Jvm.atLeast(row.java(), options.jvms());
      if (jvm.isEmpty()) {
        progress.printf(
            "%s is left out: give a Java %s or later with --java.%n", row.name(), row.java());
      } else if (able.isEmpty()) {
        progress.println(row.name() + " is left out: no chosen client takes part in it.");
      } else {
        steps.add(new Step(row, jvm.get(), able, seconds(able.size(), options)));
      }
    }
    return new Plan(steps);
  }

  private static double seconds(int clients, Options options) {
    double warmUp = Math.min(USUAL_WARM_UP_SECONDS, (double) options.warmUp().toMillis() / 1000);
    double turn = (double) options.duration().plus(Trial.LEAD_IN).toMillis() / 1000;
    int laterTurns = (options.rounds() - 1) * Math.min(clients, USUALLY_IN_REACH);
    return clients * (SECONDS_TO_START + warmUp + turn) + laterTurns * turn;
  }

  /**
   * Scales the estimate for the remaining steps by how those that are done compared with theirs.
   */
  double secondsLeft(int done, double elapsed) {
    double past = steps.subList(0, done).stream().mapToDouble(Step::seconds).sum();
    double all = steps.stream().mapToDouble(Step::seconds).sum();
    return done == 0 ? all : (all - past) * elapsed / past;
  }
}

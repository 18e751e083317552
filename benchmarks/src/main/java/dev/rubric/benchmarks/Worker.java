package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Calls;
import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.Workload;
import java.time.Duration;

/** The JVM in which one client runs one row once. */
final class Worker {
  private Worker() {}

  /** Takes the client, host, port, row, warm-up time and measured time. */
  public static void main(String[] arguments) throws InterruptedException {
    Contender contender = Contender.valueOf(arguments[0]);
    Row row = Row.matching(arguments[3]).get(0);
    Duration warmUp = Duration.parse(arguments[4]);
    Duration duration = Duration.parse(arguments[5]);
    Workload workload = row.workload().get();
    Target target = row.target(arguments[1], Integer.parseInt(arguments[2]));
    Calls calls = contender.connect(target, workload).calls();
    System.out.println(row.load().measure(calls, workload, warmUp, duration).toLine());
    // An orderly shutdown takes Netty a second, and adds nothing to the figures.
    System.exit(0);
  }
}

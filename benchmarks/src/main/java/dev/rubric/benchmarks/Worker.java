package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Client;
import dev.rubric.benchmarks.clients.Contender;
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
    try (Client client =
        contender.connect(row.target(arguments[1], Integer.parseInt(arguments[2])))) {
      System.out.println(
          row.load().measure(client, row.workload().get(), warmUp, duration).toLine());
    }
  }
}

package dev.rubric.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.Meter;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.rows.Rows;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;

/** The JVM in which one client runs one row. It is idle but for the turns that it is given. */
final class Worker {
  static final String READY = "ready";
  static final String AT_LIMIT = READY + ", at the limit";

  private Worker() {}

  /** Takes the client, host, port and row. */
  @SuppressWarnings("CatchAndPrintStackTrace") // The clients' threads would keep the JVM alive.
  public static void main(String[] arguments) {
    try {
      Row row = Rows.matching(arguments[3]).get(0);
      Workload workload = row.workload().get();
      Target target = row.target(arguments[1], Integer.parseInt(arguments[2]));
      var calls = Contender.valueOf(arguments[0]).connect(target, workload).calls();
      takeTurns(new Meter(row.load(), calls, workload));
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      e.printStackTrace();
      System.exit(1);
    }
    // An orderly shutdown takes Netty a second, and adds nothing to the figures.
    System.exit(0);
  }

  /**
   * The first line of input limits the warm-up. Each further one is a lead-in and a measured time.
   */
  private static void takeTurns(Meter meter) throws IOException, InterruptedException {
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.out.println(READY);
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] times = line.split(" ", -1);
      if (times.length == 1) {
        System.out.println(meter.warmUp(Duration.parse(times[0])) ? READY : AT_LIMIT);
      } else {
        System.out.println(
            meter.measure(Duration.parse(times[0]), Duration.parse(times[1])).toLine());
      }
    }
  }
}

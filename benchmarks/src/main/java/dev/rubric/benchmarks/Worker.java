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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The JVM in which one client runs one row. It is idle but for the turns that it is given. */
final class Worker {
  static final String READY = "ready";
  static final String AT_LIMIT = READY + ", at the limit";

  /** HotSpot optimizes a method that runs once for each call after 5,000 to 6,500 calls. */
  private static final int WARM_CALLS = 8_000;

  /** Enough to compile the loops that only large data reaches. */
  private static final int PRIMED_CALLS = 500;

  private Worker() {}

  /** Takes the client, host, port and row, and the port for the row's primer if it has one. */
  @SuppressWarnings("CatchAndPrintStackTrace") // The clients' threads would keep the JVM alive.
  public static void main(String[] arguments) {
    try {
      Row row = Rows.matching(arguments[3]).get(0);
      Contender contender = Contender.valueOf(arguments[0]);
      Supplier<Workload> primer = row.primer();
      takeTurns(
          connect(contender, row, row.workload().get(), arguments[1], arguments[2]),
          primer == null
              ? null
              : connect(contender, row, primer.get(), arguments[1], arguments[4]));
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      e.printStackTrace();
      System.exit(1);
    }
    // An orderly shutdown takes Netty a second, and adds nothing to the figures.
    System.exit(0);
  }

  private static Meter connect(
      Contender contender, Row row, Workload workload, String host, String port) {
    Target target = row.target(host, Integer.parseInt(port));
    return new Meter(row.load(), contender.connect(target, workload).calls(), workload);
  }

  /**
   * The first line of input limits the warm-up. Each further one is a lead-in and a measured time.
   */
  private static void takeTurns(Meter meter, @Nullable Meter primer)
      throws IOException, InterruptedException {
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.out.println(READY);
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] times = line.split(" ", -1);
      if (times.length == 1) {
        System.out.println(warmUp(meter, primer, Duration.parse(times[0])) ? READY : AT_LIMIT);
      } else {
        System.out.println(
            meter.measure(Duration.parse(times[0]), Duration.parse(times[1])).toLine());
      }
    }
  }

  private static boolean warmUp(Meter meter, @Nullable Meter primer, Duration limit)
      throws InterruptedException {
    if (primer == null) {
      return meter.warmUp(WARM_CALLS, limit);
    }
    boolean primed = primer.warmUp(WARM_CALLS, limit.dividedBy(2));
    return meter.warmUp(PRIMED_CALLS, limit.dividedBy(2)) && primed;
  }
}

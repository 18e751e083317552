package dev.rubric.benchmarks.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the server answers a second to its own benchmark program. */
public final class ServerLimit {
  private static final Pattern RATE = Pattern.compile("\",\"([\\d.]+)\"");
  private static final int FEW_CALLS = 8;

  private ServerLimit() {}

  /**
   * Returns the best rate over several ways to spread the calls in flight over connections. Many
   * connections with one call each would show the cost of system calls, not the server's limit.
   *
   * @param requests how many to send in each way
   * @throws IOException if the program is missing or fails
   */
  public static double measure(Site site, List<String> job, int inFlight, long requests)
      throws IOException, InterruptedException {
    int[] ways =
        IntStream.of(Math.min(2, inFlight), inFlight <= FEW_CALLS ? inFlight : 1)
            .distinct()
            .toArray();
    double best = 0;
    for (int connections : ways) {
      List<String> command = new ArrayList<>(List.of(program(), "--csv"));
      command.addAll(site.redisBenchmarkArguments());
      command.addAll(List.of("-c", "" + connections, "-P", "" + inFlight / connections));
      command.addAll(List.of("-n", "" + Math.max(requests, 10L * inFlight)));
      command.addAll(job);
      best = Math.max(best, rate(command));
    }
    return best;
  }

  /** The program that came with the server: {@code valkey-benchmark} for {@code valkey-server}. */
  private static String program() {
    String server = System.getenv().getOrDefault("RUBRIC_SERVER", "");
    return server.endsWith("-server")
        ? server.replaceFirst("server$", "benchmark")
        : "redis-benchmark";
  }

  private static double rate(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    try {
      if (!process.waitFor(1, TimeUnit.MINUTES)) {
        throw new IOException(command.get(0) + " hung.");
      }
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      Matcher rate = RATE.matcher(output);
      if (process.exitValue() != 0 || !rate.find()) {
        throw new IOException(command.get(0) + " failed: " + output.lines().findFirst().orElse(""));
      }
      return Double.parseDouble(rate.group(1));
    } finally {
      process.destroyForcibly();
    }
  }
}

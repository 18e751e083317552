package dev.rubric.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Another JVM, which is spoken to in lines and ends when its input does. */
final class Fork implements AutoCloseable {
  private static final Duration GRACE = Duration.ofMinutes(1);

  private final String name;
  private final Process process;
  private final BufferedReader output;

  Fork(String name, List<String> command) throws IOException {
    this.name = name;
    process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    output = process.inputReader(UTF_8);
  }

  void send(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Returns the next line that starts with the mark. Other lines go to standard error. */
  String await(String mark, Duration expected) throws IOException {
    CompletableFuture<Void> watchdog = killAfter(expected.plus(GRACE));
    try {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (line.startsWith(mark)) {
          return line;
        }
        System.err.println(line);
      }
      throw new IllegalStateException("The run of " + name + " failed or hung.");
    } finally {
      watchdog.cancel(false);
    }
  }

  private CompletableFuture<Void> killAfter(Duration time) {
    return CompletableFuture.runAsync(
        process::destroyForcibly,
        CompletableFuture.delayedExecutor(time.toMillis(), TimeUnit.MILLISECONDS));
  }

  /** Lets the JVM exit by itself, so that a profiler in it can write its file. */
  @Override
  public void close() throws IOException {
    CompletableFuture<Void> watchdog = killAfter(GRACE);
    try (output) {
      process.getOutputStream().close();
      output.lines().forEach(System.err::println);
    } finally {
      process.onExit().join();
      watchdog.cancel(false);
    }
  }
}

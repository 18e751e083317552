package dev.rubric.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.benchmarks.clients.Contender;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a class in a new JVM. */
final class Fork {
  /** The line that was waited for, and how long after the launch it came. */
  record Answer(String line, long nanos) {}

  private static final Duration GRACE = Duration.ofMinutes(1);

  private Fork() {}

  /** Returns the output line that starts with the mark. Other lines go to standard error. */
  static Answer run(
      Class<?> main, Contender contender, List<String> arguments, String mark, Options options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(contender.jvmArguments());
    command.addAll(options.jvmArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(arguments);

    long launched = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    long limit = options.warmUp().plus(options.duration()).plus(GRACE).toMillis();
    CompletableFuture.delayedExecutor(limit, TimeUnit.MILLISECONDS)
        .execute(process::destroyForcibly);
    Answer answer = null;
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (line.startsWith(mark)) {
          answer = new Answer(line, System.nanoTime() - launched);
        } else {
          System.err.println(line);
        }
      }
      if (process.waitFor() != 0 || answer == null) {
        throw new IllegalStateException("The run failed or hung: " + String.join(" ", arguments));
      }
      return answer;
    } finally {
      process.destroyForcibly();
    }
  }
}

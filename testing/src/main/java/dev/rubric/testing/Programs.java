package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds and runs the external programs that the kit needs. */
final class Programs {
  private Programs() {}

  static Path requireServer() {
    return server(System.getenv())
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "Found neither redis-server nor valkey-server on PATH. Install one, or set RUBRIC_SERVER to its path."));
  }

  static Optional<Path> server(Map<String, String> environment) {
    String path = environment.getOrDefault("PATH", "");
    String chosen = environment.getOrDefault("RUBRIC_SERVER", "");
    if (chosen.isEmpty()) {
      return find("redis-server", path).or(() -> find("valkey-server", path));
    }
    Optional<Path> found = find(chosen, path);
    if (found.isEmpty()) {
      throw new IllegalStateException("RUBRIC_SERVER is " + chosen + ", which is not a program.");
    }
    return found;
  }

  private static Optional<Path> find(String name, String path) {
    Stream<Path> candidates =
        name.contains(File.separator)
            ? Stream.of(Path.of(name))
            : Arrays.stream(path.split(File.pathSeparator))
                .filter(directory -> !directory.isEmpty())
                .map(directory -> Path.of(directory, name));
    return candidates
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .map(Path::toAbsolutePath)
        .findFirst();
  }

  /** Runs a command to its end, and throws with its output if it fails. */
  static void run(Path directory, List<String> command) {
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(String.join(" ", command) + " failed:\n" + output);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot run " + command.get(0) + ". Is it on PATH?", e);
    }
  }
}

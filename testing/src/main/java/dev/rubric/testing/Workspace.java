package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A temporary directory, and at most one process working in it. Neither outlives the JVM.
 *
 * <p>A shutdown hook would miss a JVM that crashes or is killed. So a small shell reads a pipe from
 * the JVM, remembers the last process id that it was told, and cleans up when the pipe closes.
 */
final class Workspace implements AutoCloseable {
  private static final String JANITOR =
      """
      trap '' INT TERM HUP
      pid=
      while read -r line; do pid=$line; done
      [ -z "$pid" ] || kill -KILL "$pid"
      rm -rf -- "$1"
      """;

  private final Path directory;
  private final Process janitor;

  Workspace() {
    try {
      directory = Files.createTempDirectory("rubric-").toAbsolutePath();
      janitor =
          new ProcessBuilder("/bin/sh", "-c", JANITOR, "rubric-janitor", directory.toString())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot set up a temporary directory.", e);
    }
  }

  Path directory() {
    return directory;
  }

  Path write(String name, String text) {
    try {
      return Files.writeString(directory.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String read(String name) {
    try {
      return new String(Files.readAllBytes(directory.resolve(name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts the process, with its output in the named file. */
  Process start(ProcessBuilder builder, String log) {
    try {
      Process process =
          builder
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .redirectOutput(directory.resolve(log).toFile())
              .start();
      tellJanitor(Long.toString(process.pid()));
      return process;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start " + builder.command().get(0) + ".", e);
    }
  }

  /** Kills the process and waits until it is gone. */
  void kill(Process process) {
    process.destroyForcibly().onExit().join();
    // The system may give the id to an unrelated process.
    tellJanitor("");
  }

  private void tellJanitor(String pid) {
    try {
      OutputStream pipe = janitor.getOutputStream();
      pipe.write((pid + "\n").getBytes(UTF_8));
      pipe.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      janitor.getOutputStream().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    janitor.onExit().join();
  }
}

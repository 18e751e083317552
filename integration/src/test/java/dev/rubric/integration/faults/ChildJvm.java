package dev.rubric.integration.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a class's {@code main} in a JVM of its own, with the class path of the tests. */
final class ChildJvm {
  private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private ChildJvm() {}

  /** Returns all that it printed, and fails unless it ends well. */
  static String run(Class<?> main, String... options) throws Exception {
    return runOn(THIS_JDK, main, options);
  }

  /** The same on Java 21 or later: {@code RUBRIC_JDK_25}, this JDK, or one in /usr/lib/jvm. */
  static String runWithVirtualThreads(Class<?> main, String... options) throws Exception {
    String chosen = System.getenv("RUBRIC_JDK_25");
    if (chosen != null) {
      return runOn(Path.of(chosen), main, options);
    }
    List<Path> jdks = new ArrayList<>(List.of(THIS_JDK));
    Path installed = Path.of("/usr/lib/jvm");
    if (Files.isDirectory(installed)) {
      try (Stream<Path> homes = Files.list(installed)) {
        homes.sorted().forEach(jdks::add);
      }
    }
    for (Path jdk : jdks) {
      Path release = jdk.resolve("release");
      if (Files.exists(release)
          && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(2[1-9]|[3-9]\\d).*")) {
        return runOn(jdk, main, options);
      }
    }
    throw new AssertionError(
        "Virtual threads need Java 21 or later. Set RUBRIC_JDK_25 to the home of a JDK 25.");
  }

  private static String runOn(Path jdk, Class<?> main, String... options) throws Exception {
    List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Path log = Files.createTempFile("rubric-child", ".log");
    Process child =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = child.waitFor(100, TimeUnit.SECONDS);
      String output = Files.readString(log, ISO_8859_1);
      assertThat(ended && child.exitValue() == 0)
          .withFailMessage("%s %s:%n%s", main, ended ? "failed" : "hangs", output)
          .isTrue();
      return output;
    } finally {
      child.destroyForcibly();
      Files.delete(log);
    }
  }
}

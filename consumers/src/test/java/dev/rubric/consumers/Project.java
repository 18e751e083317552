package dev.rubric.consumers;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A user's project in a directory of its own, and the JDK that builds and runs it. */
record Project(Path directory, int jdk) {
  static final Path FIXTURES = Path.of("projects").toAbsolutePath();

  record Outcome(int status, String output) {
    List<String> linesOfSuccess() {
      assertThat(status).as("the exit status after%n%s", output).isZero();
      return output.lines().toList();
    }
  }

  /** Copies the files of these fixtures, each over those before it. */
  Project with(String... fixtures) throws IOException {
    for (String fixture : fixtures) {
      Path source = FIXTURES.resolve(fixture);
      try (Stream<Path> files = Files.walk(source)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = directory.resolve(source.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy, REPLACE_EXISTING);
        }
      }
    }
    return this;
  }

  void edit(String file, String before, String after) throws IOException {
    String text = Files.readString(directory.resolve(file));
    assertThat(text).containsOnlyOnce(before);
    Files.writeString(directory.resolve(file), text.replace(before, after));
  }

  Outcome run(String... command) throws IOException, InterruptedException {
    Path log = directory.resolve("output.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    // Maven's launcher exports where the outer build is, and that build's JVM options with it.
    builder.environment().keySet().removeIf(name -> name.startsWith("MAVEN_"));
    builder.environment().put("JAVA_HOME", Tools.jdk(jdk).toString());
    builder.environment().put("MAVEN_OPTS", Tools.SHORT_LIVED);
    builder.environment().put("GRADLE_OPTS", Tools.SHORT_LIVED);
    Process process = builder.start();
    try {
      boolean ended = process.waitFor(5, MINUTES);
      String output = Files.readString(log);
      assertThat(ended).as("ended in time after%n%s", output).isTrue();
      return new Outcome(process.exitValue(), output);
    } finally {
      process.destroyForcibly();
    }
  }
}

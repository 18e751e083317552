package dev.rubric.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests share a project and a daemon, as a first build is slow. Each edits its own file. */
class GradleTest {
  /** A home of its own keeps the user's daemons and caches apart from ours. */
  private static final String HOME =
      "--gradle-user-home=" + Path.of("target/gradle").toAbsolutePath();

  @AutoClose private static final RedisServer SERVER = RedisServer.start();

  @TempDir static Path directory;
  private static Project project;

  @BeforeAll
  static void buildAndRun() throws Exception {
    project = new Project(directory, 17).with("app");
    assertThat(gradleRun()).contains("score 1800.0", "players 1", "hello ada");
  }

  @AfterAll
  static void stopTheDaemon() throws Exception {
    project.run(Tools.gradle(), HOME, "--stop").linesOfSuccess();
  }

  @Test
  void anEditedInterfaceIsTheOnlyOneProcessedAgain() throws Exception {
    Map<String, FileTime> before = outputs();
    project.edit("src/main/java/com/acme/Scores.java", "ZSCORE scores", "ZSCORE  scores");
    gradleRun();

    Map<String, FileTime> rewritten = outputs();
    rewritten.entrySet().removeAll(before.entrySet());
    assertThat(before).containsKeys("GreetingsImpl.java", "GreetingsImpl.class");
    assertThat(rewritten.keySet())
        .contains("Scores.class", "ScoresImpl.java", "ScoresImpl.class")
        .noneMatch(name -> name.startsWith("Greetings"));
  }

  @Test
  void anEditedScriptRunsWithItsNewText() throws Exception {
    project.edit("src/main/resources/com/acme/greet.lua", "hello", "goodbye");

    assertThat(gradleRun()).contains("goodbye ada");
  }

  private static List<String> gradleRun() throws Exception {
    return project
        .run(
            Tools.gradle(),
            HOME,
            "--offline",
            "--warning-mode=fail",
            "--init-script=" + Project.FIXTURES.resolve("cache.gradle"),
            "-Dcache.url=" + Tools.CACHE_URL,
            "-Dmaven.repo.local=" + Tools.REPOSITORY,
            "-Dorg.gradle.jvmargs=" + Tools.SHORT_LIVED,
            "-Dorg.gradle.daemon.idletimeout=60000",
            "run",
            "--args=" + SERVER.uri())
        .linesOfSuccess();
  }

  /** Returns when each class and generated source was written. */
  private static Map<String, FileTime> outputs() throws IOException {
    Map<String, FileTime> times = new HashMap<>();
    for (String folder : List.of("build/classes", "build/generated")) {
      try (Stream<Path> files = Files.walk(directory.resolve(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          times.put(file.getFileName().toString(), Files.getLastModifiedTime(file));
        }
      }
    }
    return times;
  }
}

package dev.rubric.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.consumers.Project.Outcome;
import dev.rubric.testing.RedisServer;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MavenTest {
  @AutoClose private final RedisServer server = RedisServer.start();

  @TempDir Path directory;

  @Test
  void buildsTestsAndNeverRunsTheOldTextOfAScript() throws Exception {
    Project project = create(17, "app", "tested");
    project.edit(
        "pom.xml",
        "<dependencies>",
        """
        <dependencies><dependency>
          <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
          <version>5.14.5</version><scope>test</scope>
        </dependency>""");
    project.edit(
        "pom.xml",
        "<plugins>",
        "<plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin>");
    assertThat(build(project, "test"))
        .contains("[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0")
        .noneMatch(line -> line.startsWith("[WARNING]"));
    assertThat(onClassPath(project).linesOfSuccess())
        .contains("score 1800.0", "players 1", "hello ada", "java 17");

    project.edit("src/main/resources/com/acme/greet.lua", "hello", "goodbye");
    build(project);

    assertThat(onClassPath(project).output())
        .doesNotContain("hello ada")
        .containsAnyOf("goodbye ada", "com/acme/greet.lua on the classpath differs");
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void buildsANamedModule(int jdk) throws Exception {
    Project project = create(jdk, "app", "modular");
    build(project);

    assertThat(launch(project, "--module-path", "--module=com.acme/com.acme.Main").linesOfSuccess())
        .contains("score 1800.0", "players 1", "hello ada", "java " + jdk, "module dev.rubric");
  }

  @ParameterizedTest
  @CsvSource({"17, after", "25, before"})
  void readsGettersThatLombokWrites(int jdk, String lombokRuns) throws Exception {
    Project project = create(jdk, "app", "lombok");
    String lombok =
        "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>%s</version>"
            .formatted(System.getProperty("lombok.version"));
    project.edit(
        "pom.xml",
        "<dependencies>",
        "<dependencies><dependency>" + lombok + "<scope>provided</scope></dependency>");
    if (lombokRuns.equals("before")) {
      project.edit("pom.xml", "<path>", "<path>" + lombok + "</path><path>");
    } else {
      project.edit("pom.xml", "</path>", "</path><path>" + lombok + "</path>");
    }
    build(project);

    assertThat(onClassPath(project).linesOfSuccess()).contains("saved ada");
  }

  private Project create(int jdk, String... fixtures) throws Exception {
    Project project = new Project(directory, jdk).with(fixtures);
    String cache = Files.readString(Project.FIXTURES.resolve("cache.xml"));
    project.edit("pom.xml", "</project>", cache + "</project>");
    return project;
  }

  private static List<String> build(Project project) throws Exception {
    return build(project, "compile");
  }

  private static List<String> build(Project project, String phase) throws Exception {
    return project
        .run(
            Tools.maven(),
            "--batch-mode",
            "--no-transfer-progress",
            "-Dcache.url=" + Tools.CACHE_URL,
            "-Dmaven.repo.local=" + Tools.REPOSITORY,
            phase,
            "org.apache.maven.plugins:maven-dependency-plugin:3.9.0:build-classpath",
            "-DincludeScope=runtime",
            "-Dmdep.outputFile=target/classpath")
        .linesOfSuccess();
  }

  private Outcome onClassPath(Project project) throws Exception {
    return launch(project, "--class-path", "com.acme.Main");
  }

  private Outcome launch(Project project, String pathOption, String main) throws Exception {
    String libraries = Files.readString(directory.resolve("target/classpath"));
    return project.run(
        Tools.jdk(project.jdk()).resolve("bin/java").toString(),
        pathOption,
        "target/classes" + File.pathSeparator + libraries,
        main,
        server.uri());
  }
}

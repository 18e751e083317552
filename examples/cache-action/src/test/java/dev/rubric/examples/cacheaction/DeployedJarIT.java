package dev.rubric.examples.cacheaction;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeployedJarIT extends Activations {
  private static final String JAR = "target/cache-action.jar";

  @TempDir Path work;

  @Test
  void runsWithNothingButGsonAndTheApiKey() throws Exception {
    String write = "{key: k, value: {a: 1, b: 2}, %s}".formatted(AES);
    assertThat(activate(API_KEY, write, "{key: k, fields: b, %s}".formatted(AES)))
        .containsExactly(
            json("{key: k, value: {a: 1, b: 2}}").toString(),
            json("{key: k, value: {b: 2}}").toString());
    assertThat(server.call("KEYS", "*")).isEqualTo(List.of(PREFIX + "k"));
    assertThat(activate(null, write))
        .singleElement()
        .asString()
        .contains("__OW_API_KEY is not set");
  }

  @Test
  void holdsNeitherGsonNorWhatOnlyTheDemoNeeds() throws IOException {
    try (JarFile jar = new JarFile(JAR)) {
      assertThat(jar.stream().map(JarEntry::getName))
          .isNotEmpty()
          .noneMatch(
              name ->
                  name.matches(
                      "(com/google/gson|com/github/fppt|dev/rubric/(testing|processor))/.*|.*Demo.*"));
    }
  }

  private List<String> activate(String apiKey, String... activations) throws Exception {
    Path gson =
        Path.of(JsonObject.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path output = work.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            gson + File.pathSeparator + "target/test-classes",
            Container.class.getName(),
            JAR,
            CacheAction.class.getName());
    Stream.of(activations).forEach(each -> builder.command().add(bound(each).toString()));
    builder.environment().compute("__OW_API_KEY", (name, inherited) -> apiKey);
    Process process =
        builder
            .redirectOutput(output.toFile())
            .redirectError(work.resolve("errors").toFile())
            .start();
    try {
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(work.resolve("errors"))).isZero();
      return Files.readAllLines(output);
    } finally {
      process.destroyForcibly();
    }
  }
}

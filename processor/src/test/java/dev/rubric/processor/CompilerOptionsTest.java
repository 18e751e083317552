package dev.rubric.processor;

import static dev.rubric.processor.Sources.diagnostics;
import static dev.rubric.processor.Sources.file;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilerOptionsTest {
  private static final String NEW_COMMANDS =
      """
      @RedisCommand("HEXPIRE k 10 FIELDS 1 f") void command();
      @Script(value = "redis.call('HPERSIST', KEYS[1], 'FIELDS', 1, 'f')", keys = "k") void lua();
      """;

  @Test
  void theServerLimitsCommandsAndScripts() {
    assertThat(compile("-Arubric.server=redis:7.4", NEW_COMMANDS)).isEmpty();
    assertThat(compile("-Arubric.server=redis:7.0", NEW_COMMANDS))
        .hasSize(2)
        .allMatch(each -> each.contains("error: [NotOnServer]"));
  }

  @Test
  void aCatalogAddsCommands(@TempDir Path folder) throws IOException {
    Path catalog =
        Files.writeString(
            folder.resolve("my server.catalog"),
            """
            rubric-catalog 1
            MY.GET redis=1.0.0
              arity 2
              flags readonly module
              keys index=1 range=0,1,0 ro access
              args key:key
            end
            """);
    String members =
        """
        @RedisCommand("MY.GET k") String right();
        @RedisCommand("MY.GET k extra") String wrong();
        """;

    assertThat(compile("-Arubric.catalog=" + catalog, members))
        .singleElement()
        .asString()
        .startsWith("2: error: [WrongArity]");
  }

  @ParameterizedTest
  @CsvSource({
    "-Arubric.server=7.0, redis:7.0 or valkey:8",
    "-Arubric.server, has no value",
    "-Arubric.catalog=, has no value",
    "-Arubric.catalog=missing.catalog, no catalog file at",
    "-Arubric.catalog=pom.xml, does not start with"
  })
  void aBadValueIsToldOnce(String option, String text) {
    assertThat(compile(option, NEW_COMMANDS))
        .singleElement()
        .asString()
        .contains("error: [InvalidCompilerOption] -Arubric.", text);
  }

  private static List<String> compile(String option, String members) {
    String source =
        "@RedisRepository interface Repo { " + members + "} @RedisRepository interface Other {}";
    return diagnostics(Sources.javac().withOptions(option).compile(file("Repo", source)));
  }
}

package dev.rubric.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetsTest {
  private static final Pattern SNIPPET = Pattern.compile("(?s)```java\\R(.*?)```");

  @ParameterizedTest
  @ValueSource(strings = {"streams", "scans", "data-types"})
  void theExamplesOfAPageCompileWithoutWarnings(String page) throws IOException {
    String text = Files.readString(Path.of("..", "docs", page + ".md"));
    String code =
        SNIPPET.matcher(text).results().map(found -> found.group(1)).collect(Collectors.joining());
    assertThat(code).contains("@RedisRepository");
    assertThat(
            Sources.diagnostics(
                Sources.compile(
                    Sources.file("Doc", "import java.util.stream.*; class Doc {" + code + "}"))))
        .isEmpty();
  }
}

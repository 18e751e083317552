package dev.rubric.processor.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.grammar.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TagTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `([A-Z]\\w+)` \\|");

  private static final Pattern LUA_TAG = Pattern.compile("\"((?:[A-Z][a-z]+){2,})\"");

  @Test
  void theDocsHaveOneRowForEachTagAndNoOther() throws IOException {
    String page = Files.readString(Path.of("..", "docs", "diagnostics.md"));

    assertThat(found(ROW, page)).containsExactlyInAnyOrderElementsOf(tags());
  }

  @Test
  void eachTagIsNamedByATest() throws IOException {
    String tests = sources(Path.of("src/test/java"));
    Set<String> tags = tags();
    tags.removeIf(tests::contains);
    Stream.of(Problem.Kind.values())
        .filter(kind -> tests.contains(kind.name()))
        .forEach(kind -> tags.remove(kind.tag()));

    assertThat(tags).isEmpty();
  }

  private static Set<String> tags() throws IOException {
    Set<String> tags =
        new HashSet<>(found(LUA_TAG, sources(Path.of("src/main/java/dev/rubric/processor/lua"))));
    Stream.of(Tag.values()).map(Tag::text).forEach(tags::add);
    Stream.of(Problem.Kind.values()).map(Problem.Kind::tag).forEach(tags::add);
    return tags;
  }

  private static String sources(Path folder) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.add(Files.readString(file));
      }
    }
    return String.join("\n", texts);
  }

  private static List<String> found(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }
}

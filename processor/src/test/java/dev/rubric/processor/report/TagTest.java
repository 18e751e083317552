package dev.rubric.processor.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.grammar.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TagTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `([A-Z]\\w+)` \\|");

  @Test
  void theDocsHaveARowForEachTagAndNoOther() throws IOException {
    assertThat(rows("diagnostics.md"))
        .containsExactlyElementsOf(Stream.of(Tag.values()).map(Tag::text).toList());
  }

  @Test
  void theGrammarsTagsAreOnTheirOwnPage() throws IOException {
    assertThat(rows("catalog.md"))
        .containsAll(Stream.of(Problem.Kind.values()).map(Problem.Kind::tag).toList());
  }

  private static List<String> rows(String page) throws IOException {
    String text = Files.readString(Path.of("..", "docs", page));
    return ROW.matcher(text).results().map(row -> row.group(1)).toList();
  }
}

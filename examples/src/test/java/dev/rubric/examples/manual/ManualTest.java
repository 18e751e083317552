package dev.rubric.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static final Path DOCS = Path.of("..", "docs");
  private static final Path REPOSITORIES = DOCS.resolve("repositories.md");

  @TempDir Path work;

  @Test
  void everyJavaBlockCompilesWithoutWarnings() throws IOException {
    assertThat(Snippets.compile(pages(), work)).isEmpty();
  }

  @Test
  void everyRelativeLinkLeadsSomewhere() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Page page : pages()) {
      page.brokenLinks().forEach(link -> broken.add(page.file().getFileName() + ": " + link));
    }
    assertThat(broken).isEmpty();
  }

  @Test
  void aPageMayRepeatScoresOrOnlyUseIt() throws IOException {
    Page repositories = Page.read(REPOSITORIES);
    String both = repositories.blocks().get(0).code();
    String type = both.substring(0, both.indexOf("try ("));
    String use = both.substring(type.length());
    List<Page> pages =
        List.of(
            repositories,
            page("together", both),
            page("apart", "import dev.rubric.Redis;\n\n" + type, use, use),
            page("used", use));

    assertThat(Snippets.compile(pages, work)).isEmpty();
  }

  @Test
  void theProcessorSeesTypesAndLoneMethods() throws IOException {
    String method = "@RedisCommand(\"GTE k\") String get();\n";
    Page page = page("repositories", method, "@RedisRepository interface A {\n  " + method + "}\n");

    assertThat(Snippets.compile(List.of(page), work))
        .map(message -> message.substring(0, message.indexOf(']') + 1))
        .containsExactlyInAnyOrder(
            "repositories:2: [UnknownCommand]", "repositories:6: [UnknownCommand]");
  }

  @Test
  void aWrongStatementIsReportedAtItsLine() throws IOException {
    Page page = page("wrong", "int n = 1;\n", "n++;\n\nredis.fly();\n");

    assertThat(Snippets.compile(List.of(Page.read(REPOSITORIES), page), work))
        .singleElement()
        .asString()
        .startsWith("wrong:7: cannot find symbol");
  }

  @Test
  void missingFilesAndHeadingsAreFound() throws IOException {
    Page page =
        Page.of(
            DOCS.resolve("new.md"),
            """
            # A `b`, c
            [1](#a-b-c) [2](#d) [3](none.md) [4](repositories.md#results) [5](repositories.md#none)
            """);

    assertThat(page.brokenLinks()).containsExactly("#d", "none.md", "repositories.md#none");
  }

  private static Page page(String name, String... blocks) {
    String text = "```java\n" + String.join("```\n```java\n", blocks) + "```\n";
    return Page.of(DOCS.resolve(name + ".md"), text);
  }

  private static List<Page> pages() throws IOException {
    List<Page> pages = new ArrayList<>();
    for (Path folder : List.of(DOCS.getParent(), DOCS)) {
      try (var files = Files.newDirectoryStream(folder, "*.md")) {
        for (Path file : files) {
          pages.add(Page.read(file));
        }
      }
    }
    assertThat(pages).map(Page::file).contains(REPOSITORIES);
    return pages;
  }
}

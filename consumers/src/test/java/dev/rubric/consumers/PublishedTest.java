package dev.rubric.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** What {@code mvn install} gives a user, and what the manual says to do with it. */
class PublishedTest {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final List<String> PUBLISHED =
      List.of("annotations", "runtime", "testing", "catalog-tool", "processor");

  @Test
  void withNoOptionsMavenBuildsOnlyThePublishedModules(@TempDir Path directory) throws Exception {
    List<String> output =
        new Project(directory, 17)
            .run(Tools.maven(), "--batch-mode", "--offline", cache(), "--file=" + ROOT, "validate")
            .linesOfSuccess();

    assertThat(matches("< dev.rubric:rubric-(\\S+) >", String.join("\n", output)))
        .containsOnlyOnce("parent")
        .filteredOn(name -> !name.equals("parent"))
        .containsExactlyInAnyOrderElementsOf(PUBLISHED);
  }

  @Test
  void noOtherModuleIsEverInstalled() throws IOException {
    List<String> modules = matches("<module>(.*?)<", Files.readString(ROOT.resolve("pom.xml")));

    assertThat(modules)
        .filteredOn(module -> !PUBLISHED.contains(module))
        .isNotEmpty()
        .map(module -> ROOT.resolve(module).resolve("pom.xml"))
        .allSatisfy(pom -> assertThat(pom).content().contains("<maven.install.skip>true<"));
  }

  @ParameterizedTest
  @FieldSource("PUBLISHED")
  void hasSourcesAndJavadocOfTheOneVersion(String module) throws IOException {
    assertThat(entries(built(module, "-sources"))).anyMatch(name -> name.endsWith(".java"));
    assertThat(entries(built(module, "-javadoc"))).contains("index.html");
    assertThat(installed(module, ".jar")).hasSameBinaryContentAs(built(module, ""));
  }

  @Test
  void theProcessorBringsNothingThatCouldClash() throws IOException {
    assertThat(entries(installed("processor", ".jar")))
        .filteredOn(name -> name.endsWith(".class"))
        .allMatch(name -> name.startsWith("dev/rubric/processor/"));
    String pom = Files.readString(installed("processor", ".pom"));
    assertThat(matches("<dependency>(.*?)</dependency>", pom))
        .allMatch(each -> each.contains("<scope>provided<") || each.contains("<scope>test<"));
  }

  @ParameterizedTest
  @CsvSource({
    "repositories.md, xml, pom.xml",
    "repositories.md, groovy, build.gradle",
    "scripts.md, groovy, build.gradle"
  })
  void theManualShowsTheBuildsThatAreTested(String page, String language, String build)
      throws IOException {
    String tested = Files.readString(Project.FIXTURES.resolve("app").resolve(build));
    String manual = Files.readString(ROOT.resolve("docs").resolve(page));

    assertThat(matches("```" + language + "\n(.*?)```", manual))
        .isNotEmpty()
        .allSatisfy(snippet -> assertThat(tested).containsIgnoringWhitespaces(snippet));
  }

  private static String cache() {
    return "-Dmaven.repo.local=" + System.getProperty("maven.cache");
  }

  private static Path built(String module, String classifier) {
    return ROOT.resolve(module).resolve("target").resolve(stem(module) + classifier + ".jar");
  }

  private static Path installed(String module, String extension) {
    return Path.of(
        Tools.REPOSITORY, "dev/rubric/rubric-" + module, Tools.VERSION, stem(module) + extension);
  }

  private static String stem(String module) {
    return "rubric-" + module + "-" + Tools.VERSION;
  }

  private static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex, Pattern.DOTALL)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}

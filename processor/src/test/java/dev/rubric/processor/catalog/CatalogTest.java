package dev.rubric.processor.catalog;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.grammar.Match;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.grammar.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogTest {
  private static final String FILE =
      """
      rubric-catalog 1
      # from redis 9.0.0
      DOC.MGET redis=0
        arity -3
        flags readonly module
        keys index=1 range=-2,1,0 ro
      DOC.SET redis=0
        arity -4
        flags write module
        keys index=1 range=0,1,0 rw
        args name:string path:string json:string [ ( NX | XX ) ]
      GET redis=1.0.0
        arity -2
        flags readonly
        args key:key [ @9.0.0 FRESH ]
      ZCOUNT redis=2.0.0
        arity 4
        args key:key low:string high:string
      end
      """;

  @TempDir Path folder;

  @Test
  void everyBundledDefinitionIsReadable() {
    Catalog catalog = Catalog.bundled();
    assertThat(catalog.names())
        .hasSizeGreaterThan(430)
        .allSatisfy(name -> assertThat(catalog.find(name)).isNotEmpty());
    assertThat(catalog.find("set")).map(CommandSpec::product).containsExactly("redis", "valkey");
  }

  /** A newer catalog may word a grammar otherwise, and a correction would then silently lapse. */
  @Test
  void everyCorrectionChangesSomething() {
    List<Block> corrections = Block.ofResource(Catalog.class, "corrections.txt");
    List<Definition> definitions =
        CatalogFile.commands(Block.ofResource(Catalog.class, "commands.catalog")).stream()
            .map(block -> Definition.of(block, false))
            .toList();
    List<String> idle = new ArrayList<>();
    for (Block block : corrections) {
      assertThat(block.names())
          .allMatch(n -> n.equals("*") || Catalog.bundled().names().contains(n));
      List<Definition> affected =
          definitions.stream()
              .filter(d -> block.heading().equals("*") || block.names().contains(d.name()))
              .toList();
      List<CommandSpec> with = read(affected, corrections);
      for (int i = 0; i < block.lines().size(); i++) {
        String line = block.lines().set(i, "");
        try {
          if (read(affected, corrections).equals(with)) {
            idle.add(block.heading() + ": " + line);
          }
        } catch (IllegalArgumentException e) {
          assertThat(e)
              .as("the line is half of a pair of brackets")
              .hasMessageContaining("grammar");
        }
        block.lines().set(i, line);
      }
    }
    assertThat(idle).isEmpty();
  }

  static Stream<String> savedForms() {
    return Stream.of(
        FILE,
        "\uFEFF" + FILE.replace("\n", "\r\n"),
        "\n" + FILE.replace("\n  ", " \n\t").strip(),
        FILE.replace("DOC.", "doc."));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void aUsersFileAddsModuleCommands(String text) throws IOException {
    CommandChecker checker = new CommandChecker(with(text), Target.parse("valkey:8"));

    Match set = checker.match(Words.of("doc.set <k> $ <json> NX"));
    assertThat(set.problems()).isEmpty();
    assertThat(set.name()).isEqualTo("DOC.SET");
    assertThat(set.role(1)).isEqualTo(Role.KEY);
    Match get = checker.match(Words.of("DOC.MGET <keys...> last $"));
    assertThat(get.readOnly()).isTrue();
    assertThat(Stream.of(1, 2, 3).map(get::role)).containsExactly(Role.KEY, Role.KEY, Role.UNKNOWN);

    assertThat(checker.match(Words.of("DOC.SET k $")).isValid()).isFalse();
    assertThat(checker.match(Words.of("DOC.SET k $ 1 NXX")).problems())
        .map(Problem::certain)
        .containsExactly(false);
  }

  @Test
  void aUsersFileAddsOptionsButLosesNoChecks() throws IOException {
    CommandChecker checker = new CommandChecker(with(FILE), Target.ANY);
    assertThat(checker.match(Words.of("GET k FRESH")).problems()).isEmpty();
    assertThat(checker.match(Words.of("ZCOUNT k a b")).isValid()).isFalse();
    assertThat(Catalog.bundled().find("DOC.SET")).isEmpty();
  }

  @Test
  void aFaultyFileIsNamedWithItsCause() throws IOException {
    assertRefused("", "does not start with");
    assertRefused(FILE.replace("catalog 1", "catalog 2"), "does not start with");
    assertRefused(FILE.replace("end\n", ""), "cut short");
    assertRefused(FILE.replace("-4", "many"), ":7: DOC.SET needs one arity");
    assertRefused(FILE.replace(") ]", "]"), ":7: the grammar lacks a )");
    assertRefused(FILE.replace("DOC.MGET redis=0", "DOC.MGET"), ":3: expected a command");
    assertRefused(FILE.replace("=1.0.0", "=new"), "\"new\" is no version");
    assertRefused(FILE.replace("[ (", "[ ".repeat(10_000)), "nests deeper");
    assertRefused("#".repeat(17 << 20), "16 MiB");

    Path file = Files.writeString(folder.resolve("wide"), FILE, UTF_16);
    assertThatThrownBy(() -> Catalog.bundled().with(file)).hasMessageContaining("not UTF-8");
    assertThatThrownBy(() -> Catalog.bundled().with(folder))
        .hasMessageContaining("no catalog file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "7.0", "redis:", "redis:seven", "dragonfly:1", "redis:99999999999"})
  void aBadTargetSaysHowToWriteOne(String text) {
    assertThatThrownBy(() -> Target.parse(text))
        .isInstanceOf(CatalogException.class)
        .hasMessageContaining("redis:7.0");
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> with(text))
        .isInstanceOf(CatalogException.class)
        .hasMessageContainingAll("my.catalog", cause);
  }

  private Catalog with(String text) throws IOException {
    return Catalog.bundled().with(Files.writeString(folder.resolve("my.catalog"), text));
  }

  private static List<CommandSpec> read(List<Definition> definitions, List<Block> blocks) {
    Corrections corrections = new Corrections(blocks);
    return definitions.stream().flatMap(d -> d.read(corrections).stream()).toList();
  }
}

package dev.rubric.integration.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.dsl.Draft;
import dev.rubric.internal.dsl.Plan;
import dev.rubric.internal.dsl.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -Dgolden.refresh} rewrites the table. */
class CommandTableTest {
  private static final Path TABLE =
      Path.of("../runtime/src/main/resources/dev/rubric/internal/dsl/commands.tsv");

  @Test
  void isInStepWithTheProcessor() throws IOException {
    String table = TableWriter.table();
    if (System.getProperty("golden.refresh") != null) {
      Files.writeString(TABLE, table);
    }
    assertThat(Files.readString(TABLE))
        .as("the table, which -Dgolden.refresh rewrites")
        .isEqualToNormalizingNewlines(table);
  }

  @ParameterizedTest
  @CsvSource({
    "GET a, a",
    "mset a 1 b 2, a b",
    "BLPOP a b 1, a b",
    "BLMOVE a b LEFT RIGHT 1, a b",
    "BLMPOP 1 2 a b LEFT, a b",
    "BITOP AND a b c, a b c",
    "ZUNIONSTORE a 2 b c WEIGHTS 1 2, a b c",
    "MSETEX 2 a 1 b 2 EX 5, a b",
    "FCALL f 1 a b, a",
    "EVAL return 2 a b c, a b",
    "object encoding a, a",
    "XGROUP CREATE a g $, a",
    "XREAD COUNT 1 STREAMS a STREAMS 0 0, a STREAMS",
    "XREADGROUP NOACK GROUP STREAMS STREAMS streams a b > >, a b",
    "SORT a BY STORE GET STORE LIMIT 0 1 STORE b, a b",
    "SORT STORE, STORE",
    "GEORADIUSBYMEMBER a STORE 1 km STOREDIST b, a b",
    "MIGRATE h 1 a 0 5 AUTH KEYS, a",
    "MIGRATE h 1  0 5 KEYS a b, a b",
    "SPUBLISH a m, a",
    "JSON.GET a $, a",
    "KEYS a, ''",
    "ZUNION 2147483647 a, a",
    "ZUNION -1 a, ''",
    "XREAD STREAMS, ''",
    "GET, ''"
  })
  void findsKeys(String words, String keys) {
    Command command = plan(words).command();
    List<String> found =
        IntStream.range(0, command.keyCount())
            .mapToObj(nth -> new String(command.word(command.keyIndex(nth)), UTF_8))
            .toList();
    assertThat(String.join(" ", found)).isEqualTo(keys);
  }

  @ParameterizedTest
  @CsvSource({
    "BLPOP a 1.5, 1500",
    "BLMOVE a b LEFT RIGHT 2, 2000",
    "BZMPOP 3 1 a MIN COUNT 9, 3000",
    "XREAD block 40 STREAMS a $, 40",
    "XREAD STREAMS BLOCK 5,",
    "XREADGROUP GROUP BLOCK 5 STREAMS a >,",
    "LPOP a 5,"
  })
  void findsTheBlockTime(String words, Long millis) {
    assertThat(plan(words).blockNanos())
        .isEqualTo(millis == null ? Job.NOT_BLOCKING : millis * 1_000_000);
  }

  @Test
  void takesZeroAsForEver() {
    assertThat(plan("BRPOP a 0").blockNanos()).isEqualTo(Job.FOR_EVER);
  }

  private static Plan plan(String line) {
    List<String> words = List.of(line.split(" ", -1));
    Draft draft = Draft.ofCommand(words.get(0));
    words.subList(1, words.size()).forEach(word -> draft.add(Scalars.ANY, word, false));
    return draft.plan();
  }
}

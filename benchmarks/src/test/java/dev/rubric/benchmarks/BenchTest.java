package dev.rubric.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.benchmarks.report.Results;
import dev.rubric.benchmarks.report.Table;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.rows.Rows;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
  private static final PrintStream NOWHERE =
      new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);

  @TempDir Path directory;

  @Test
  void runsRoundsInAnotherJvmAndSavesThem() throws Exception {
    String table = run("tls-64 --clients rubric --rounds 2", true);
    assertThat(table).containsPattern("\\| tls-64 +\\| rubric +\\| +[1-9]").contains("2 rounds");
    assertThat(Table.of(new Results(directory.resolve("results")).newest())).isEqualTo(table);
  }

  @Test
  void keepsAPrimersDataApartFromItsRows() throws Exception {
    assertThat(run("large-get --clients rubric --rounds 1", true))
        .containsPattern("\\| large-get +\\| rubric +\\| +[1-9]");
  }

  @Test
  void startsEachClientWithItsOwnJars() throws Exception {
    assertThat(run("startup --rounds 1 --jvm -XX:TieredStopAtLevel=1", true))
        .contains("rubric", "jedis", "lettuce", "interfaces", "spring", "redisson");
  }

  @Test
  void goesOnAfterARowFails() throws Exception {
    assertThat(run("get-1 get-4 --clients rubric --jvm --dry-run", false))
        .contains("Failed: get-1 get-4");
  }

  @Test
  void choosesRowsByNamePartOrGroup() {
    assertThat(Options.parse("get-1", "busy", "busy-8").rows())
        .extracting(Row::name)
        .containsExactly("get-1", "busy-8", "busy-64");
    assertThat(Options.parse("targets").rows()).allMatch(row -> row.goal() != null);
    assertThat(Options.parse("targets", "wide").rows()).isEqualTo(Rows.ALL);
    assertThat(Rows.ALL).extracting(Row::name).doesNotHaveDuplicates();
  }

  @Test
  void takesTheFirstJavaThatIsNewEnough() throws Exception {
    Files.writeString(directory.resolve("release"), "JAVA_VERSION=\"98.0.1\"\n");
    List<Jvm> jvms =
        Options.parse("--java", System.getProperty("java.home"), "--java", directory.toString())
            .jvms();
    assertThat(Jvm.atLeast(17, jvms)).contains(Jvm.current());
    assertThat(Jvm.atLeast(90, jvms)).contains(new Jvm(directory, 98));
    assertThat(Jvm.atLeast(99, jvms)).isEmpty();
  }

  @Test
  void scalesTheTimeLeftByTheTimeTaken() {
    Plan plan = Plan.of(Options.parse("get-1", "get-4", "get-8"), "redis 8.0.0", NOWHERE);
    assertThat(Math.round(plan.secondsLeft(1, 100))).isEqualTo(200);
  }

  @Test
  void namesABadArgument() {
    assertThatThrownBy(() -> Options.parse("--second", "1")).hasMessageContaining("--second is");
    assertThatThrownBy(() -> Options.parse("--rounds", "0")).hasMessageContaining("--rounds takes");
    assertThatThrownBy(() -> Options.parse("--jvm")).hasMessage("--jvm needs a value.");
    assertThatThrownBy(() -> Options.parse("--clients", "x")).hasMessageContaining("rubric, jedis");
    assertThatThrownBy(() -> Options.parse("--java", "x")).hasMessageContaining("not the home");
    assertThatThrownBy(() -> Options.parse("--publish", "wide")).hasMessageContaining("no rows");
  }

  private String run(String words, boolean succeeds) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(words.split(" ")));
    arguments.addAll(List.of("--warmup", "0.1", "--seconds", "0.05"));
    arguments.addAll(List.of("--results", directory.resolve("results").toString()));
    var table = new ByteArrayOutputStream();
    var bench = new Bench(Options.parse(arguments.toArray(String[]::new)), NOWHERE);
    assertThat(bench.run(new PrintStream(table, true, UTF_8))).isEqualTo(succeeds);
    return table.toString(UTF_8);
  }
}

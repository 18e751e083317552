package dev.rubric.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BenchTest {
  @Test
  void runsARowInAnotherJvm() throws Exception {
    var options =
        Options.parse(
            "set-64", "--clients", "rubric", "--rounds", "1", "--warmup", "0.2", "--seconds", "1");
    var table = new ByteArrayOutputStream();
    new Bench(options, new PrintStream(OutputStream.nullOutputStream(), true, UTF_8))
        .run(new PrintStream(table, true, UTF_8));
    assertThat(table.toString(UTF_8)).containsPattern("\\| set-64 +\\| rubric +\\| +[1-9]");
  }

  @Test
  void choosesRowsByNameOrPart() {
    assertThat(Options.parse("get-1", "busy", "busy-8").rows())
        .extracting(Row::name)
        .containsExactly("get-1", "busy-8", "busy-64");
  }

  @Test
  void namesABadArgument() {
    assertThatThrownBy(() -> Options.parse("--second", "1")).hasMessageContaining("--second is");
    assertThatThrownBy(() -> Options.parse("--rounds", "0")).hasMessageContaining("--rounds takes");
    assertThatThrownBy(() -> Options.parse("--jvm")).hasMessage("--jvm needs a value.");
    assertThatThrownBy(() -> Options.parse("--clients", "x")).hasMessageContaining("rubric, jedis");
  }

  @Test
  void comparesMediansWithTheFastestPeer() {
    Sample rubric = Sample.median(List.of(rate(9000), rate(100), rate(3000)));
    var results =
        Map.of(Contender.RUBRIC, rubric, Contender.JEDIS, rate(1200), Contender.LETTUCE, rate(600));
    assertThat(Table.lines(Row.ALL.get(0), results).replaceAll(" +", " "))
        .contains("| rubric | 3,000 | 50 us | 2.0 ms | 1.50 us | 200 | 2.50x |", "1.00x", "0.50x");
  }

  @Test
  void showsAMissAsACost() {
    var results = Map.of(Contender.RUBRIC, rate(800), Contender.UNCACHED, rate(1000));
    assertThat(Table.lines(Row.matching("miss-1").get(0), results)).contains("costs 1.25x");
  }

  private static Sample rate(double callsPerSecond) {
    return Sample.parse(new Sample(callsPerSecond, 50_000, 2e6, 1_500, 200).toLine());
  }
}

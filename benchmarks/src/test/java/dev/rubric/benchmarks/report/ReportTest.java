package dev.rubric.benchmarks.report;

import static dev.rubric.benchmarks.clients.Contender.JEDIS;
import static dev.rubric.benchmarks.clients.Contender.LETTUCE;
import static dev.rubric.benchmarks.clients.Contender.RUBRIC;
import static dev.rubric.benchmarks.clients.Contender.SPRING;
import static dev.rubric.benchmarks.clients.Contender.UNCACHED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.rows.Rows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path docs;

  @Test
  void comparesMediansWithTheFastestPeer() throws IOException {
    Results.Run run = run("get-64", Map.of(RUBRIC, 9000, JEDIS, 1200, LETTUCE, 600));
    run.add(RUBRIC, rate(100));
    run.add(RUBRIC, rate(3000));
    run.addServerLimit(6000);
    assertThat(table())
        .contains(
            "| rubric | 3,000 | 50 us | 2.0 ms | 1.50 us | 200 | 2.50x | 50% | 17 | 4x (missed) / 6x |",
            "| 1.00x | 20% |", "| 0.50x | 10% |", "the median of 3 rounds of 1 s");
  }

  @Test
  void dropsOnlyPeersThatAreFarBehind() throws IOException {
    Comparison comparison =
        run("get-1", Map.of(RUBRIC, 10, JEDIS, 1000, LETTUCE, 800, SPRING, 500)).comparison();
    assertThat(comparison.contenders()).filteredOn(comparison::isOutOfReach).containsOnly(SPRING);
  }

  @Test
  void theNewestRunReplacesARowWhole() throws IOException {
    run("get-1", Map.of(RUBRIC, 111, JEDIS, 222)).addServerLimit(222);
    run("get-4", Map.of(RUBRIC, 333));
    run("get-8", Map.of(RUBRIC, 444));
    run("get-1", Map.of(RUBRIC, 555, LETTUCE, 666));
    run("get-8", Map.of(RUBRIC, 777)).fail();
    assertThat(table()).contains("333", "555", "666").doesNotContain("111", "jedis", "%", "get-8");
  }

  @Test
  void publishesBetweenTheMarkers() throws Exception {
    Path page = docs.resolve("speed.md");
    Files.writeString(page, "before\n" + Page.BEGIN + "\nstale\n" + Page.END + "\nafter\n");
    run("get-1", Map.of(RUBRIC, 900, JEDIS, 800, SPRING, 1000));
    run("get-4", Map.of(RUBRIC, 2000, JEDIS, 1000));
    run("get-8", Map.of(RUBRIC, 2000));
    run("miss-1", Map.of(RUBRIC, 800, UNCACHED, 1000));
    assertThat(publish()).contains("Wrote 3 of", "peer: get-8 get-64");
    String text = Files.readString(page);
    assertThat(text)
        .startsWith("before\n")
        .endsWith("\nafter\n")
        .contains(
            "| **`get-1`** | GET, 1 caller | 17 | 900 | Spring Data 1,000 | **0.90x** |",
            "| Jedis 1,000 | 2.00x | 1x / 1.5x | - | 50 µs / 50 µs |",
            "| costs 1.25x |")
        .doesNotContain("stale", "get-8");
    var chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(docs.resolve("speed.svg").toFile());
    assertThat(chart.getDocumentElement().getTextContent())
        .contains("get-1", "0.90x", "get-4", "2.00x")
        .doesNotContain("miss-1");
    publish();
    assertThat(Files.readString(page)).isEqualTo(text);
  }

  @Test
  void leavesThePageAloneWhenSomethingIsAmiss() throws IOException {
    Path page = Files.writeString(docs.resolve("speed.md"), "no markers");
    assertThatThrownBy(this::publish).hasMessageContaining("no results");
    run("get-1", Map.of(RUBRIC, 900, JEDIS, 800));
    assertThatThrownBy(this::publish).hasMessageContaining(Page.BEGIN);
    Files.write(docs.resolve("results"), List.of("cut sho"));
    assertThatThrownBy(this::publish).hasMessageContaining("no sample: 'cut sho'");
    assertThat(page).hasContent("no markers");
  }

  private Results results() {
    return new Results(docs.resolve("results"));
  }

  private Results.Run run(String row, Map<Contender, Integer> rates) throws IOException {
    Results.Run run = results().begin(Rows.matching(row).get(0), 17, "1 s");
    for (var entry : rates.entrySet()) {
      run.add(entry.getKey(), rate(entry.getValue()));
    }
    return run;
  }

  private String table() throws IOException {
    return Table.of(results().newest()).replaceAll(" +", " ");
  }

  private String publish() throws IOException {
    var notes = new ByteArrayOutputStream();
    Page.publish(results().newest(), docs, new PrintStream(notes, true, UTF_8));
    return notes.toString(UTF_8);
  }

  private static Sample rate(double callsPerSecond) {
    return new Sample(callsPerSecond, 50_000, 2e6, 1_500, 200);
  }
}

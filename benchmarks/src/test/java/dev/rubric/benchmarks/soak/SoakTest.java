package dev.rubric.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.benchmarks.drills.Ending;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(600)
class SoakTest {
  /** The runs mostly wait for the servers' timers, so they share the time, each at a low rate. */
  @Test
  void rubricBreaksNoRuleOnAnyTopology() throws Exception {
    Options options = Options.parse("--seconds", "15", "--rate", "4000", "--seed", "1");
    Map<Topology, FutureTask<Result>> runs = new EnumMap<>(Topology.class);
    for (Topology topology : options.topologies()) {
      runs.put(topology, new FutureTask<>(() -> Run.on(topology, options)));
      new Thread(runs.get(topology)).start();
    }

    for (Topology topology : options.topologies()) {
      Result result = runs.get(topology).get();
      String report = topology + "\n" + result.text();
      assertThat(result.violations().counts()).as(report).isEmpty();
      assertThat(result.calls().values()).as(report).allMatch(count -> count > 0);
      assertThat(result.endings().get(Ending.UNKNOWN)).as(report).isPositive();
    }
  }

  @Test
  void aClientThatResendsWritesIsCaught() throws Exception {
    Options options = Options.parse("--seconds", "1", "--seed", "1", "--resend");

    Result result = Run.on(Topology.STANDALONE, options);

    assertThat(result.violations().counts()).as(result.text()).containsKey(Rule.RAN_TWICE);
    assertThat(result.text()).containsPattern("a write ran twice .* BROKEN");
  }

  @Test
  void readsOptionsAndNamesBadOnes() {
    Options options = Options.parse("--topology", "Cluster, sentinel", "--seconds", "9");
    assertThat(options.topologies()).containsExactly(Topology.CLUSTER, Topology.SENTINEL);
    assertThat(options.millisEach()).isEqualTo(4_500);
    assertThatThrownBy(() -> Options.parse("--seconds", "0"))
        .hasMessageContaining("--seconds takes 1 to");
    assertThatThrownBy(() -> Options.parse("--seed")).hasMessageContaining("--seed takes");
    assertThatThrownBy(() -> Options.parse("--topology", "ring"))
        .hasMessageContaining("'ring' is not");
    assertThatThrownBy(() -> Options.parse("--sead")).hasMessage("--sead is not an option.");
  }
}

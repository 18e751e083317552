package dev.rubric.benchmarks.soak;

import dev.rubric.testing.ReplicatedDeployment;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of deployment. */
enum Topology {
  STANDALONE,
  SENTINEL,
  CLUSTER;

  static Topology named(String label) {
    return Stream.of(values())
        .filter(topology -> topology.name().equalsIgnoreCase(label.strip()))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("'" + label + "' is not a topology."));
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  Stage start() {
    return switch (this) {
      case STANDALONE -> new Stage(ReplicatedDeployment.start(0, Stage.OPTIONS));
      case SENTINEL -> SentinelStage.start();
      case CLUSTER -> ClusterStage.start();
    };
  }
}

package dev.rubric.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.benchmarks.clients.Client;
import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.GetValue;
import dev.rubric.benchmarks.load.Load;
import dev.rubric.benchmarks.load.Style;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.RedisClient;

class VerificationTest {
  @AutoClose private final RedisServer server = RedisServer.start();
  @AutoClose private final RedisClient data = RedisClient.create(server.host(), server.port());
  private final Target target = new Target(server.host(), server.port(), false, 4);

  @ParameterizedTest
  @EnumSource
  void everyClientGetsEveryWorkloadRight(Contender contender) {
    try (Client client = contender.connect(target)) {
      for (var recipe : Row.ALL.stream().map(Row::workload).distinct().toList()) {
        Workload workload = recipe.get();
        server.call("FLUSHALL");
        workload.seed(data);
        assertThat(workload.isRight(0, workload.call(client, 0))).as("%s", workload).isTrue();
        assertThat(workload.isRight(0, "something else")).isFalse();
        assertThat(workload.leftRightData(data)).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"THREADS", "FUTURES", "CALLBACKS"})
  void oneWrongValueFailsTheRun(Style style) {
    Workload workload = new GetValue(64);
    workload.seed(data);
    server.call("SET", Client.VALUE + 50, "wrong");
    try (Client client = Contender.RUBRIC.connect(target)) {
      Load load = new Load(style, 4, 0);
      assertThatThrownBy(() -> load.measure(client, workload, Duration.ZERO, Duration.ofMinutes(1)))
          .rootCause()
          .hasMessageEndingWith("gave a wrong result.");
    }
  }
}

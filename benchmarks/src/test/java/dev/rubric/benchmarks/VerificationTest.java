package dev.rubric.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.benchmarks.clients.Client;
import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.Load;
import dev.rubric.benchmarks.load.Meter;
import dev.rubric.benchmarks.load.Style;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.benchmarks.rows.Row;
import dev.rubric.benchmarks.rows.Rows;
import dev.rubric.benchmarks.workloads.GetAsync;
import dev.rubric.benchmarks.workloads.GetValue;
import dev.rubric.benchmarks.workloads.Store;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import redis.clients.jedis.RedisClient;

class VerificationTest {
  @AutoClose private final RedisServer server = RedisServer.start();
  @AutoClose private final RedisClient data = RedisClient.create(server.host(), server.port());
  private final Target target = new Target(server.host(), server.port(), false, false, 4);

  /** One row for each workload. Those left out differ from another only in size. */
  static Stream<String> rows() {
    Set<Object> seen = new HashSet<>();
    return Rows.ALL.stream()
        .filter(
            row ->
                !row.name()
                        .matches(
                            "miss-64|large-(xrange|json|list|pipeline|pubsub|text|get|set|aes)|.et-1(6b|k|6k)|list-10")
                    && seen.add(row.workload()))
        .map(Row::name);
  }

  @ParameterizedTest
  @MethodSource("rows")
  void everyClientGetsTheWorkloadRight(String name) {
    for (Contender contender : Contender.values()) {
      Workload workload = Rows.matching(name).get(0).workload().get();
      if (contender.has(workload, server.product() + " " + server.version())) {
        server.call("FLUSHALL");
        workload.seed(data);
        try (Client client = contender.connect(target, workload)) {
          Object result = client.calls().call(0);
          Object value = result instanceof CompletableFuture<?> future ? future.join() : result;
          assertThat(workload.isRight(0, value)).as(contender.label()).isTrue();
        }
        assertThat(workload.isRight(0, "something else")).isFalse();
        assertThat(workload.leftRightData(data)).as(contender.label()).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"THREADS", "FUTURES", "CALLBACKS"})
  void oneWrongValueFailsTheRun(Style style) {
    Workload workload = style == Style.THREADS ? GetValue.small() : new GetAsync();
    workload.seed(data);
    server.call("SET", Store.VALUE + 50, "wrong");
    try (Client client = Contender.RUBRIC.connect(target, workload)) {
      Meter meter = new Meter(new Load(style, 4, 0), client.calls(), workload);
      assertThatThrownBy(() -> meter.measure(Duration.ZERO, Duration.ofMinutes(1)))
          .rootCause()
          .hasMessageEndingWith("gave a wrong result.");
    }
  }
}

package dev.rubric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Counters;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StatsTest {
  private final Stats stats =
      Stats.of(Map.of("servers.total", 3L, "connections.dropped.hung_up", 2L));

  @Test
  void aSnapshotHasEveryCounterAndNeverChanges() {
    Counters counters = new Counters();
    counters.add(Counter.CONNECTIONS_DROPPED_HUNG_UP);
    Stats snapshot = counters.snapshot();
    counters.add(Counter.CONNECTIONS_DROPPED_HUNG_UP);
    assertThat(snapshot.get("connections.dropped.hung_up")).isEqualTo(1);
    assertThat(snapshot.asMap())
        .hasSize(Counter.values().length)
        .containsEntry("commands.noscript", 0L);
    assertThatThrownBy(() -> snapshot.asMap().clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void refusesUnknownNames() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stats.get("command.total"))
        .withMessageContaining("Did you mean commands.total?");
    assertThatIllegalArgumentException().isThrownBy(() -> Stats.of(Map.of("a\"b", 1L)));
  }

  @Test
  void writesJson() {
    assertThat(stats.toJson())
        .startsWith("{\"servers.total\":3,\"servers.failed\":0,")
        .matches("\\{(\"[a-z._]+\":\\d+,)+\"[a-z._]+\":\\d+}");
  }

  @Test
  void writesPrometheusText() {
    assertThat(stats.toPrometheus())
        .startsWith(
            """
            # HELP rubric_servers_total Servers that the client has come to know.
            # TYPE rubric_servers_total counter
            rubric_servers_total 3
            """)
        .contains(
            """
            # TYPE rubric_connections_dropped_total counter
            rubric_connections_dropped_total{reason="error"} 0
            rubric_connections_dropped_total{reason="hung_up"} 2
            """)
        .endsWith("\n");
    assertThat(stats.toPrometheus().lines().filter(line -> line.startsWith("# TYPE")))
        .doesNotHaveDuplicates();
    assertThat(stats.toPrometheus().lines().filter(line -> !line.startsWith("#")))
        .hasSize(Counter.values().length);
  }

  @Test
  void labelValuesStayText() {
    assertThat(stats.toPrometheus("app_", Map.of("z", "a\"} 1\nb\\", "db", "é")))
        .contains(
            "\napp_connections_dropped_total{db=\"é\",z=\"a\\\"} 1\\nb\\\\\",reason=\"hung_up\"} 2\n");
    assertThat(stats.toPrometheus("", Map.of())).contains("\nservers_total 3\n");
  }

  @Test
  void refusesNamesThatPrometheusWould() {
    for (String prefix : new String[] {"1a", "my-app", "a\n"}) {
      assertThatIllegalArgumentException().isThrownBy(() -> stats.toPrometheus(prefix, Map.of()));
    }
    for (String label : new String[] {"", "a:b", "__name__", "reason", "a=\"b\",c"}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> stats.toPrometheus("p", Map.of(label, "v")));
    }
  }
}

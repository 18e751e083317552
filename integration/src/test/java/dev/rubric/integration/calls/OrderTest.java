package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.Support;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderTest extends ProxiedTest {
  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true", "maxConnectionAge=5ms"})
  void oneThreadsCallsRunInTheOrderMade(String settings) {
    connect(settings);
    Support.warmUp(redis);
    List<String> values = IntStream.range(0, 1_000).mapToObj(Integer::toString).toList();

    inThreads(
            3,
            thread -> {
              Random random = new Random(thread);
              String key = "list:" + thread;
              for (String value : values) {
                Object unused =
                    switch (random.nextInt(3)) {
                      case 0 -> store.push(key, value);
                      case 1 -> store.pushAsync(key, value);
                      default -> store.pushInLua(key, value);
                    };
              }
              assertThat(store.list(key)).isEqualTo(values);
            })
        .join();

    assertThat(count("connections.dropped.age") > 0).isEqualTo(settings.contains("Age"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true"})
  void callsKeepTheirOrderWhileConnectingFails(String settings) {
    connect("retries=1000&" + settings);
    breakLink();
    List<String> values = IntStream.range(0, 100).mapToObj(Integer::toString).toList();
    for (String value : values) {
      var unused = store.pushAsync("list", value);
      if (value.equals("50")) {
        eventually(() -> assertThat(count("connections.failed")).isGreaterThan(2));
        proxy.accept();
      }
    }

    assertThat(store.list("list")).isEqualTo(values);
  }

  @Test
  void neverOpensMoreThanTheMostConnections() {
    connect("exclusive=true&maxConnections=4");
    inThreads(16, thread -> IntStream.range(0, 100).forEach(i -> store.increment("n"))).join();

    assertThat(store.get("n")).isEqualTo("1600");
    assertThat(proxy.acceptedConnections()).isBetween(2, 4);
    assertThat(count("callers.blocked")).isPositive();
  }

  @Test
  void aCrowdSharesConnections() {
    connect(Path.SHARED);
    inThreads(64, thread -> IntStream.range(0, 100).forEach(i -> store.increment("n"))).join();

    assertThat(store.get("n")).isEqualTo("6400");
    assertThat(proxy.acceptedConnections()).isLessThanOrEqualTo(9);
  }
}

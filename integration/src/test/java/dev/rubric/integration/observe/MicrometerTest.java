package dev.rubric.integration.observe;

import static dev.rubric.integration.Support.failureOf;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.micrometer.CallTimers;
import dev.rubric.micrometer.ClientCounters;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MicrometerTest extends ListenedTest {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  @Test
  void eachMethodHasATimerForEachKindOfEnd() {
    listen(new CallTimers(registry, "db", "carts"));

    store.incrementAsync("a").join();
    store.incrementAsync("b").join();
    store.set("text", "x");
    failureOf(store.incrementAsync("text"));
    store.pop("empty", Duration.ofMillis(20));

    assertThat(registry.getMeters()).hasSize(4);
    assertThat(timer("Store.pop", "none").totalTime(MILLISECONDS)).isGreaterThan(15);
    assertThat(timer("Store.incrementAsync", "ServerErrorException").count()).isEqualTo(1);
    assertThat(registry.scrape())
        .contains(
            "rubric_calls_seconds_count{db=\"carts\",error=\"none\",method=\"Store.incrementAsync\"} 2");
  }

  @Test
  void namesMadeAtRunTimeAreBoundedAndCrowdOutNoMethod() {
    listen(new CallTimers(registry));

    for (int i = 0; i < 210; i++) {
      redis.script("script \"" + i + "\"}\n", "return 1").call().execute();
    }
    store.get("k");

    assertThat(registry.getMeters()).hasSize(202);
    assertThat(timer("other", "none").count()).isEqualTo(10);
    assertThat(timer("Store.get", "none").count()).isEqualTo(1);
    assertThat(registry.scrape()).contains("method=\"script \\\"0\\\"}\\n\"");
  }

  @Test
  void theCountersAreThoseOfStatsUnderTheSameNames() {
    listen();
    new ClientCounters(redis, "db", "carts").bindTo(registry);

    store.set("text", "x");
    failureOf(store.incrementAsync("text"));
    redis.close();

    assertThat(samples(registry.scrape()))
        .contains(
            "rubric_commands_total{db=\"carts\"} 2", "rubric_commands_error_total{db=\"carts\"} 1")
        .containsExactlyInAnyOrderElementsOf(
            samples(redis.stats().toPrometheus("rubric", Map.of("db", "carts"))));
  }

  private Timer timer(String method, String error) {
    return registry.get("rubric.calls").tags("method", method, "error", error).timer();
  }

  private static List<String> samples(String text) {
    return text.lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.replaceFirst("\\.0$", ""))
        .toList();
  }
}

package dev.rubric.benchmarks.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.benchmarks.rows.Row;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class SiteTest {
  @Test
  void theRelayDelaysEveryRoundTripAndLosesNothing() throws IOException {
    String large = "0123456789".repeat(50_000);
    try (Site site = new Site(Row.Kind.DELAYED);
        Jedis jedis = new Jedis(site.host(), site.port())) {
      assertThat(jedis.echo(large)).isEqualTo(large);
      for (long i = 1; i <= 50; i++) {
        long sent = System.nanoTime();
        long count = jedis.incr("count");
        assertThat(Duration.ofNanos(System.nanoTime() - sent)).isGreaterThan(Duration.ofMillis(1));
        assertThat(count).isEqualTo(i);
      }
    }
  }
}

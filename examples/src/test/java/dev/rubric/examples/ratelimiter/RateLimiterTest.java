package dev.rubric.examples.ratelimiter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rubric.Redis;
import dev.rubric.examples.Concurrently;
import dev.rubric.examples.OnServer;
import dev.rubric.examples.ratelimiter.RateLimiter.Verdict;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RateLimiterTest extends OnServer {
  private final RateLimiter limiter = limiter(redis);

  @Test
  void exactlyTheLimitPassesInEachWindow() {
    List<Verdict> verdicts = Concurrently.run(20, n -> limiter.check("red"));
    assertThat(Collections.frequency(verdicts, Verdict.ALLOWED)).isEqualTo(5);
    assertThat(Collections.frequency(verdicts, Verdict.REFUSED)).isEqualTo(15);
    assertThat(limiter.check("blue")).isEqualTo(Verdict.ALLOWED);
    assertThat(secondsLeft("test:rate:red")).isBetween(1L, 60L);

    server.call("PEXPIRE", "test:rate:red", "200");
    await().until(() -> limiter.check("red") == Verdict.ALLOWED);
  }

  @Test
  void failsOpenWhenTheServerIsFullHungOrGone() {
    server.call("CONFIG", "SET", "maxmemory", "1");
    assertThat(limiter.check("red")).isEqualTo(Verdict.ALLOWED_UNCHECKED);
    server.call("CONFIG", "SET", "maxmemory", "0");
    assertThat(limiter.check("red")).isEqualTo(Verdict.ALLOWED);

    try (Redis impatient = Redis.connect(server.uri() + "?lazy=true&timeout=100ms")) {
      server.freeze();
      assertThat(limiter(impatient).check("red")).isEqualTo(Verdict.ALLOWED_UNCHECKED);
      server.kill();
    }
    assertThat(limiter.check("red")).isEqualTo(Verdict.ALLOWED_UNCHECKED);
  }

  private static RateLimiter limiter(Redis redis) {
    return new RateLimiter(new WindowsImpl(redis, "test"), 5, Duration.ofMinutes(1));
  }
}

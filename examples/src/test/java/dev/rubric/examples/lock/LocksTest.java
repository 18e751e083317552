package dev.rubric.examples.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rubric.Redis;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LocksTest {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  @AutoClose private final RedisServer server = RedisServer.start();
  @AutoClose private final Redis redis = Redis.connect(server.uri());
  private final Locks locks = new LocksImpl(redis, "test");

  @Test
  void onlyTheOwnerExtendsOrReleases() {
    assertThat(locks.acquire("job", "a", MINUTE)).isTrue();
    assertThat(locks.acquire("job", "a", MINUTE)).isTrue();
    assertThat(locks.acquire("job", "b", MINUTE)).isFalse();
    assertThat(locks.extend("job", "b", Duration.ofHours(1))).isFalse();
    assertThat(locks.release("job", "b")).isFalse();
    assertThat((Long) server.call("TTL", "test:lock:job")).isBetween(1L, 60L);

    assertThat(locks.extend("job", "a", Duration.ofHours(1))).isTrue();
    assertThat((Long) server.call("TTL", "test:lock:job")).isGreaterThan(60L);
    assertThat(locks.release("job", "a")).isTrue();
    assertThat(locks.acquire("job", "b", MINUTE)).isTrue();
  }

  @Test
  void anExpiredOwnerCannotHarmTheNextOne() {
    assertThat(locks.acquire("job", "a", Duration.ofMillis(20))).isTrue();
    await().until(() -> locks.acquire("job", "b", MINUTE));
    assertThat(locks.extend("job", "a", MINUTE)).isFalse();
    assertThat(locks.release("job", "a")).isFalse();
    assertThat(server.call("GET", "test:lock:job")).isEqualTo("b");
  }
}

package dev.rubric.integration.kit;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Batch;
import dev.rubric.Redis;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.junit.Backend;
import dev.rubric.testing.junit.Injected;
import dev.rubric.testing.junit.RedisTest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@RedisTest(settings = "timeout=30s")
class InjectionTest {
  @RedisRepository
  interface Notes {
    @Bound
    String prefix();

    @Bound
    Duration ttl();

    @RedisCommand("SET <prefix>:<id> <text> EX <ttl>")
    void save(int id, String text);
  }

  @Injected private Shop shop;

  @ParameterizedTest
  @ValueSource(strings = {"first", "second"})
  void eachInvocationStartsEmptyAndRunsLua(String token, Shop sameServer) {
    assertThat(shop.lock("a", token)).isTrue();
    assertThat(sameServer.release("a", "other")).isFalse();
    assertThat(sameServer.release("a", token)).isTrue();
    assertThat(shop.lock("a", token)).isTrue();
  }

  @Test
  void theGeneratedClassQueuesCalls(ShopImpl queued, Redis redis) {
    Batch batch = redis.transaction();
    queued.in(batch).banner("sale");
    batch.execute();

    assertThat(shop.banner()).contains("sale");
    assertThat(shop.remember("ada").join()).isEqualTo(1);
  }

  @Test
  void messagesArrive() {
    List<String> heard = new CopyOnWriteArrayList<>();
    shop.onNews("sport", heard::add);
    shop.publish("sport", "goal");

    eventually(() -> assertThat(heard).containsExactly("goal"));
  }

  @Test
  void aNestedInterfaceGetsItsBoundValues(
      @Injected(bound = {"note", "PT1H"}) Notes notes, Redis redis) {
    notes.save(1, "text");

    assertThat(redis.command("TTL").key("note:1").execute().asLong()).isBetween(3_000L, 3_600L);
  }

  @Nested
  @RedisTest(Backend.STANDALONE)
  class OnARealServer {
    @Test
    void theOuterFieldFollowsTheNearestAnnotation(RedisServer server) {
      shop.banner("sale");

      assertThat(server.call("GET", "banner")).isEqualTo("sale");
    }
  }
}

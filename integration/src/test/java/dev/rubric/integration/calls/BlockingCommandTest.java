package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.RedisException;
import dev.rubric.integration.ProxiedTest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockingCommandTest extends ProxiedTest {
  @Test
  void delaysNoOtherCall() {
    connect(Path.SHARED);
    CompletableFuture<List<String>> popped = store.popWhenever("queue");
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));

    assertThat(store.pushAsync("queue", "job").join()).isEqualTo(1);
    assertThat(popped.join()).containsExactly("queue", "job");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true"})
  void followsItsThreadsEarlierAsyncCalls(String settings) {
    connect(settings);
    for (int i = 0; i < 300; i++) {
      String key = "queue:" + i;
      store.push(key, "old");
      var emptied = redis.command("DEL").key(key).executeAsync();
      var pushed = store.pushAsync(key, "new");
      List<String> popped =
          i % 2 == 0 ? store.pop(key, Duration.ofSeconds(5)) : store.popWhenever(key).join();

      assertThat(popped).containsExactly(key, "new");
      CompletableFuture.allOf(emptied, pushed).join();
    }
  }

  @Test
  void keepsItsBlockTimeWhileEarlierCallsTimeOut() {
    connect("timeout=500ms");
    server.call("RPUSH", "queue", "job");
    proxy.silence();
    var unanswered = store.pushAsync("other", "job");

    assertThat(store.popWhenever("queue").join()).containsExactly("queue", "job");
    assertThat(failureOf(unanswered)).isInstanceOf(RedisException.class);
  }

  @Test
  void waitingForEarlierCallsKeepsNoOneFromANewConnection() {
    connect("timeout=500ms");
    proxy.silence();
    var unanswered = store.pushAsync("other", "job");
    var patient =
        redis.command("BLPOP").key("queue").arg(0).timeout(Duration.ofHours(1)).executeAsync();

    assertThat(failureOf(unanswered)).isInstanceOf(RedisException.class);
    eventually(() -> assertThat(store.get("k")).isNull());
    patient.cancel(true);
  }

  @Test
  void waitsLongerThanTheTimeoutButEndsOnADeadLink() {
    connect("timeout=500ms");
    assertThat(store.pop("queue", Duration.ofMillis(800))).isEmpty();

    proxy.holdReplies();
    assertThatThrownBy(() -> store.pop("queue", Duration.ofMillis(100)))
        .isInstanceOf(RedisException.class)
        .hasMessageContaining("timed out after 600 ms");
  }

  @Test
  void aCancelledPopTakesNothingLater() {
    connect(Path.SHARED);
    CompletableFuture<List<String>> popped = store.popWhenever("queue");
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));
    popped.cancel(true);
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("0"));
    store.push("queue", "job");

    assertThat(store.list("queue")).containsExactly("job");
  }
}

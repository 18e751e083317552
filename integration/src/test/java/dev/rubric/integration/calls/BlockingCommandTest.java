package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.RedisException;
import dev.rubric.integration.ProxiedTest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class BlockingCommandTest extends ProxiedTest {
  @Test
  void delaysNoOtherCall() {
    connect(Path.SHARED);
    CompletableFuture<List<String>> popped = store.popWhenever("queue");
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));

    assertThat(store.pushAsync("queue", "job").join()).isEqualTo(1);
    assertThat(popped.join()).containsExactly("queue", "job");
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

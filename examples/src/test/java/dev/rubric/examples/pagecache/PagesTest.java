package dev.rubric.examples.pagecache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.rubric.examples.OnServer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PagesTest extends OnServer {
  private final Pages pages = new PagesImpl(redis, "test", Duration.ofMinutes(1));

  @Test
  void aPageIsRenderedOnceAndEachUserHasTheirOwnReadSet() {
    assertThat(pages.view("red", "/a", path -> "first")).isEqualTo("first");
    assertThat(pages.view("blue", "/a", path -> "second")).isEqualTo("first");
    pages.view("blue", "/b", path -> "other");

    assertThat(pages.hasRead("red", List.of("/a", "/b")))
        .containsExactly(entry("/a", true), entry("/b", false));
    assertThat(secondsLeft("test:page:/a")).isBetween(1L, 60L);
    assertThat(secondsLeft("test:read:red")).isPositive();
  }

  @Test
  void theLocalCopyFollowsAnotherClientsEditAndTheExpiry() {
    pages.publish("/a", "old");
    await().until(() -> pages.find("/a").isPresent() && redis.stats().get("cache.hits") > 0);
    server.call("SET", "test:page:/a", "new");
    await().until(() -> pages.find("/a").equals(Optional.of("new")));
    server.call("PEXPIRE", "test:page:/a", "50");
    await().until(() -> pages.find("/a").isEmpty());
  }

  @Test
  void aSlowRenderingLeavesANewerPageAlone() {
    pages.view(
        "red",
        "/a",
        path -> {
          pages.publish(path, "new");
          return "old";
        });
    assertThat(pages.find("/a")).contains("new");
  }
}

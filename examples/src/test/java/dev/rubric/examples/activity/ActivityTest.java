package dev.rubric.examples.activity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.rubric.Subscription;
import dev.rubric.examples.Concurrently;
import dev.rubric.examples.OnServer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActivityTest extends OnServer {
  @Test
  void theLogKeepsTheLastHundredInTheOrderThatSubscribersHeard() {
    Feed feed = new FeedImpl(redis, "test");
    Collection<String> heard = new ConcurrentLinkedQueue<>();
    Subscription subscription = feed.follow(heard::add);
    try (subscription) {
      List<Integer> sizes =
          Concurrently.run(
              4,
              writer -> {
                IntStream.range(0, 40).forEach(n -> feed.add(writer + ":" + n));
                return feed.latest(-1).size();
              });
      assertThat(Collections.max(sizes)).isEqualTo(100);
      await().until(() -> heard.size() == 160);
    }
    List<String> newestFirst = new ArrayList<>(heard);
    Collections.reverse(newestFirst);
    assertThat(feed.latest(-1)).isEqualTo(newestFirst.subList(0, 100));
  }

  @Test
  void usersAreCountedOnceAndLinksRankedByAllTheirClicks() {
    Clicks clicks = new ClicksImpl(redis, "test");
    IntStream.range(0, 10).forEach(n -> clicks.click("/a", n % 2));
    IntStream.range(0, 9).forEach(n -> clicks.click("/b*->c", n));
    clicks.click("/d", 1000);

    assertThat(clicks.countUsers("/a")).isEqualTo(2);
    assertThat(clicks.hasClicked("/d", 1000)).isTrue();
    assertThat(clicks.hasClicked("/d", 999)).isFalse();
    assertThat(clicks.mostClicked(2)).containsExactly(entry("/a", 10L), entry("/b*->c", 9L));
  }
}

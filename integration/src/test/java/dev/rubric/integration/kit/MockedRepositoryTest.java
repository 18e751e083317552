package dev.rubric.integration.kit;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.GeoPoint;
import dev.rubric.MessageListener;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.ReplyMappingException;
import dev.rubric.Scored;
import dev.rubric.ServerErrorException;
import dev.rubric.StreamEntry;
import dev.rubric.Subscription;
import dev.rubric.testing.junit.Backend;
import dev.rubric.testing.junit.Injected;
import dev.rubric.testing.junit.RedisTest;
import dev.rubric.testing.mock.MockRedis;
import dev.rubric.testing.mock.SentCommand;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

@RedisTest(value = Backend.MOCK, settings = "timeout=30s")
class MockedRepositoryTest {
  @Injected MockRedis mock;
  @Injected Shop shop;

  @Test
  void aResultGivenAsAReplyReadsBackTheSame() {
    Shop.Item item = new Shop.Item("tea", 3, true, 0.25, Duration.ofDays(2), null);
    List<Scored<String>> best = List.of(new Scored<>("tea", 1.5), new Scored<>("jam", 2));
    List<StreamEntry<Shop.Item>> log = List.of(new StreamEntry<>("1-0", item));
    List<GeoPoint> places = List.of(new GeoPoint(13.5, 38.25));
    mock.on("HGETALL").thenReply(item).thenReply(Map.of()).thenReply("text");
    mock.on("ZRANGE").thenReply(best);
    mock.on("XRANGE").thenReply(log);
    mock.on("GEOPOS").thenReply(places);
    mock.on("SET").thenReply("OK").thenReply(null);

    assertThat(shop.item("1")).contains(item);
    assertThat(shop.item("2")).isEmpty();
    assertThatThrownBy(() -> shop.item("3")).isInstanceOf(ReplyMappingException.class);
    assertThat(shop.best()).isEqualTo(best);
    assertThat(shop.log()).isEqualTo(log);
    assertThat(shop.place("a")).isEqualTo(places);
    assertThat(List.of(shop.lock("a", "t"), shop.lock("a", "t"))).containsExactly(true, false);
  }

  @Test
  void onlyAnIdempotentWriteIsResent() {
    mock.on("SET banner").thenLoseReply().thenReply("OK");
    mock.on("SET lock:a").thenLoseReply();

    shop.banner("two words");
    assertThatThrownBy(() -> shop.lock("a", "t"))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageStartingWith("Shop.lock on mock:6379");
    mock.verify("SET banner 'two words'", "SET banner 'two words'", "SET lock:a t NX");
  }

  @Test
  void aFunctionIsAnsweredInsideItsTransaction() {
    mock.on("FCALL").thenReply(7);

    assertThat(mock.redis().command("FCALL").arg("f").arg(0).execute().asLong()).isEqualTo(7);
    mock.verify("MULTI", "FCALL f 0", "EXEC");
  }

  @Test
  void scriptsGoByFileOrMethod() {
    mock.on("EVAL kit/release.lua").thenReply(true);
    mock.on("EVAL 'return 42'").thenReply(7);

    assertThat(shop.release("a", "t")).isTrue();
    assertThat(shop.release("b", "t")).isTrue();
    assertThat(shop.answer()).isEqualTo(7);
    assertThat(mock.sent())
        .map(SentCommand::toString)
        .containsExactly(
            "EVAL release.lua 1 lock:a t", "EVAL release.lua 1 lock:b t", "EVAL Shop.answer 0");
  }

  @Test
  void severalCommandsAreOneTransaction() {
    mock.on("<any...>").thenReply("OK");
    mock.on("LLEN").thenReply(4);

    var length = shop.remember("ada");

    mock.verify("MULTI", "LPUSH recent ada", "LTRIM recent 0 9", "LLEN recent", "EXEC");
    assertThat(length.join()).isEqualTo(4);
  }

  @Test
  void aScanFollowsTheCursor() {
    mock.on("SCAN 0").thenReply(List.of(5, List.of("item:1")));
    mock.on("SCAN 5").thenReply(List.of(0, List.of("item:2")));

    assertThat(shop.keys()).containsExactly("item:1", "item:2");
  }

  @Test
  void eachCachedReadReachesTheStubsAndOnlyAUsersPttlShows() {
    mock.on("GET banner").thenReply("a").thenReply("b");
    mock.on("PTTL").thenReply(9);

    assertThat(shop.banner()).contains("a");
    assertThat(shop.banner()).contains("b");
    assertThat(shop.bannerAndLife()).isEqualTo(new Shop.Banner(9, "b"));
    mock.verify("GET banner", "GET banner", "PTTL banner", "GET banner");
  }

  @Test
  void subscribersHearMessagesAndGaps() {
    List<String> sport = new CopyOnWriteArrayList<>();
    List<String> all = new CopyOnWriteArrayList<>();
    Subscription subscription = shop.onNews("sport", sport::add);
    shop.onAllNews(
        new MessageListener<>() {
          @Override
          public void onMessage(String channel, String text) {
            all.add(channel + " " + text);
          }

          @Override
          public void onGap() {
            all.add("gap");
          }
        });

    assertThat(mock.publish("news:sport", "goal")).isEqualTo(2);
    assertThat(shop.publish("art", "show")).isEqualTo(1);
    eventually(() -> assertThat(sport).containsExactly("goal"));
    subscription.close();
    eventually(() -> assertThat(all).containsExactly("news:sport goal", "news:art show"));
    mock.verify("SUBSCRIBE news:sport", "PSUBSCRIBE news:*", "PUBLISH news:art show");

    mock.goDown();
    mock.comeBack();
    eventually(() -> assertThat(all).endsWith("gap"));
    assertThat(mock.publish("news:sport", "end")).isEqualTo(1);
  }

  @Test
  void aSubscriptionCanBeRefused() {
    mock.on("SUBSCRIBE news:secret").thenFail("NOPERM no");

    assertThatThrownBy(() -> shop.onNews("secret", text -> {}))
        .isInstanceOf(ServerErrorException.class);
  }
}

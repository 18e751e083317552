package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.faults.Stub.push;
import static dev.rubric.integration.faults.Stub.resp;
import static dev.rubric.integration.faults.Stub.sending;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Redis;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Well-formed replies and pushes that nobody asked for. */
@Timeout(120)
class UnsolicitedTest {
  @AutoClose private final Stub stub = new Stub();
  @AutoClose private Redis redis;

  @Test
  void aReplyOnAnIdleSharedConnectionReachesNobody() {
    redis = stub.connect("retries=0");
    Store store = new StoreImpl(redis);
    store.getAsync("a").join();
    stub.after("GET", sending(resp("stray")));

    eventually(() -> assertThat(redis.stats().get("connections.dropped.error")).isEqualTo(1));
    assertThat(store.get("b")).isEqualTo("b");
  }

  @Test
  void aReplyOnAnIdlePooledConnectionReachesNobody() {
    redis = stub.connect("exclusive=true&retries=0");
    Store store = new StoreImpl(redis);
    store.get("a");
    stub.after("GET", sending(resp("stray")));
    long idle = System.nanoTime() + Duration.ofMillis(50).toNanos();
    eventually(() -> assertThat(System.nanoTime() - idle).isPositive());

    assertThat(store.get("b")).isEqualTo("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true"})
  void aSecondReplyReachesNobody(String settings) {
    redis = stub.connect(settings);
    Store store = new StoreImpl(redis);
    stub.once("GET a", sending(resp("a") + resp("stray")));
    stub.once("BLPOP", sending(resp(List.of("c", "c")) + resp(List.of("stray", "stray"))));

    assertThat(store.get("a")).isEqualTo("a");
    assertThat(store.get("b")).isEqualTo("b");
    assertThat(failureOf(store.popWhenever("c"))).hasMessageContaining("nobody asked for");
    assertThat(store.popWhenever("d").join()).containsExactly("d", "d");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true"})
  void pushesAndAttributesAreNotTakenForReplies(String settings) {
    redis = stub.connect("retries=0&" + settings);
    Store store = new StoreImpl(redis);
    String noise = push("message", "news", "stray") + push() + push("invalidate", List.of("a"));
    stub.always("GET a", noise + "|1\r\n+ttl\r\n:3\r\n" + resp("a") + noise);
    stub.always("BLPOP", noise + resp(List.of("c", "c")) + noise);

    for (int i = 0; i < 2; i++) {
      assertThat(List.of(store.get("a"), store.get("b"))).containsExactly("a", "b");
      assertThat(store.popWhenever("c").join()).containsExactly("c", "c");
    }
  }

  @Test
  void aListenerHearsOnlyItsOwnChannelAndLearnsOfAMessageThatMakesNoSense() {
    redis = stub.connect("retries=0");
    Heard heard = new Heard();
    new ExtrasImpl(redis).listen("news", heard);
    String noise =
        push("message", "other", "stray")
            + push()
            + push("x", 1, 2)
            + resp("stray")
            + "-ERR stray\r\n";
    stub.after("SUBSCRIBE", sending(noise + push("message", "news", "1")));
    heard.expect("1");

    stub.after("SUBSCRIBE", sending(push("message", "news", List.of())));
    heard.expect("1", Heard.GAP);
    stub.after("SUBSCRIBE", sending(push("message", "news", "2")));
    heard.expect("1", Heard.GAP, "2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ">0\r\n",
        ">2\r\n+x\r\n:1\r\n",
        ">2\r\n+invalidate\r\n*1\r\n*0\r\n",
        ":1\r\n",
        "-ERR x\r\n"
      })
  void theCacheTrustsNothingAfterAnInvalidationThatMakesNoSense(String nonsense) {
    redis = stub.connect("retries=0");
    Extras extras = new ExtrasImpl(redis);
    extras.warm(redis, "k");
    stub.always("GET k", resp("changed"));
    stub.after("CLIENT ID", sending(nonsense));

    eventually(() -> assertThat(extras.cached("k")).isEqualTo("changed"));
  }

  @Test
  void aReplyThatNeverEndsCostsItsCallTheDeadlineAndNoMore() {
    redis = stub.connect("retries=0");
    Store store = new StoreImpl(redis);
    stub.once("GET a", sending("$100\r\nabc"));

    assertThatThrownBy(() -> store.getQuickly("a")).hasMessageContaining("timed out after 200 ms");
    assertThat(store.get("b")).isEqualTo("b");
  }
}

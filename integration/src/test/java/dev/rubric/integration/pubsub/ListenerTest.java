package dev.rubric.integration.pubsub;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.pubsub.Requests.channels;
import static dev.rubric.integration.pubsub.Requests.patterns;
import static dev.rubric.integration.pubsub.Requests.request;
import static dev.rubric.integration.pubsub.Requests.subscribers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.ReplyMappingException;
import dev.rubric.Subscription;
import dev.rubric.integration.StoreImpl;
import dev.rubric.support.Decoders;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ListenerTest extends OneServerTest {
  private final CompletableFuture<Void> release = new CompletableFuture<>();

  /** Stops after each message until it is released. */
  private final Heard stuck =
      new Heard() {
        @Override
        public void onMessage(String channel, Object message) {
          super.onMessage(channel, message);
          release.join();
        }
      };

  @AfterEach
  void releaseListeners() {
    release.complete(null);
  }

  @Test
  void eachListenerGetsItsMessagesInOrderAndOneAtATime() {
    int count = 20_000;
    List<List<Integer>> lists = new ArrayList<>();
    AtomicInteger delivered = new AtomicInteger();
    for (int i = 0; i < 5; i++) {
      List<Integer> unguarded = new ArrayList<>();
      lists.add(unguarded);
      subscriber.subscribe(
          request(Decoders.INT, "SUBSCRIBE", "c0", "c1"),
          n -> {
            unguarded.add(n);
            delivered.incrementAndGet();
          });
    }

    lua("for i = 1, " + count + " do redis.call('PUBLISH', 'c' .. i % 2, i) end");

    eventually(() -> assertThat(delivered).hasValue(5 * count));
    assertThat(lists).containsOnly(IntStream.rangeClosed(1, count).boxed().toList());
  }

  @Test
  void mayCallSubscribeAndCloseItself() {
    server.call("SET", "k", "v");
    CompletableFuture<Subscription> own = new CompletableFuture<>();
    own.complete(
        subscriber.subscribe(
            channels("a"),
            key -> {
              subscriber.subscribe(channels("b"), heard);
              own.join().close();
              heard.events.add(new StoreImpl(redis).get(key));
            }));

    lua("for i = 1, 3 do redis.call('PUBLISH', 'a', 'k') end");

    heard.expect("v");
    eventually(() -> assertThat(subscribers(server, "a")).isZero());
    publish("b", "1");
    heard.expect("b=1");
  }

  @Test
  void closeDiscardsTheBacklog() {
    Subscription subscription = subscriber.subscribe(channels("a"), stuck);
    subscriber.subscribe(channels("a"), heard);
    lua("for i = 1, 3 do redis.call('PUBLISH', 'a', i) end");
    heard.expect("a=1", "a=2", "a=3");
    stuck.expect("a=1");

    subscription.close();
    release.complete(null);

    publish("a", "4");
    heard.expect("a=4");
    redis.close();
    assertThat(stuck.events).isEmpty();
  }

  @Test
  void aSlowListenerLosesOnlyItsOwnMessagesAndIsTold() {
    connect(PATIENT + "&maxQueuedBytes=1MiB");
    subscriber.subscribe(channels("a"), stuck);
    subscriber.subscribe(channels("a"), heard);
    String padding = "x".repeat(50_000);
    for (int i = 0; i < 40; i++) {
      publish("a", i + padding);
      heard.expect("a=" + i + padding);
    }

    release.complete(null);

    int kept = 0;
    for (Object event = stuck.next(); !event.equals(Heard.GAP); event = stuck.next()) {
      assertThat(event).isEqualTo("a=" + kept++ + padding);
    }
    assertThat(kept).isBetween(10, 11);
    String overTheBound = "y".repeat(2 << 20);
    publish("a", overTheBound);
    stuck.expect("a=" + overTheBound);
  }

  @Test
  void stuckListenersHoldUpNoOtherHoweverMany() {
    IntStream.range(0, 100).forEach(i -> subscriber.subscribe(channels("a"), stuck));
    subscriber.subscribe(channels("a"), heard);

    publish("a", "1");
    publish("a", "2");

    heard.expect("a=1", "a=2");
    eventually(() -> assertThat(stuck.events).hasSize(100));
  }

  @Test
  void oneThatThrowsOrChangesItsBytesHarmsNoOne() {
    Heard thrower = new Heard();
    subscriber.subscribe(
        request(Decoders.BYTES, "SUBSCRIBE", "a"),
        bytes -> {
          thrower.events.add("" + (char) bytes[0]);
          bytes[0] = '!';
          Thread.currentThread().interrupt();
          throw new AssertionError("on purpose");
        });
    subscriber.subscribe(channels("a"), stuck);

    lua("for i = 1, 3 do redis.call('PUBLISH', 'a', i) end");

    thrower.expect("1", "2", "3");
    release.complete(null);
    stuck.expect("a=1", "a=2", "a=3");
  }

  @Test
  void reportsWhatItCannotDecodeAndGoesOn() {
    subscriber.subscribe(request(Decoders.LONG, "PSUBSCRIBE", "a*"), heard);
    Heard nameless = new Heard();
    subscriber.subscribe(patterns("a?"), message -> nameless.events.add(message));

    publish("a", "private");
    lua("redis.call('PUBLISH', 'a\\255', 1)");
    publish("a", "2");

    assertThat((Throwable) heard.next())
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContainingAll("News.on", proxy.address())
        .hasMessageNotContaining("private")
        .hasNoCause();
    assertThat((Throwable) heard.next()).hasMessageContaining("name is not UTF-8");
    heard.expect("a=2");
    nameless.expect("1");
  }

  private static void lua(String script) {
    server.call("EVAL", script, "0");
  }
}

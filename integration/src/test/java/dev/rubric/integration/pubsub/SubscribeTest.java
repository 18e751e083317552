package dev.rubric.integration.pubsub;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.pubsub.Requests.channels;
import static dev.rubric.integration.pubsub.Requests.hasShardChannels;
import static dev.rubric.integration.pubsub.Requests.patterns;
import static dev.rubric.integration.pubsub.Requests.request;
import static dev.rubric.integration.pubsub.Requests.shardChannels;
import static dev.rubric.integration.pubsub.Requests.subscribedConnections;
import static dev.rubric.integration.pubsub.Requests.subscribers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.ServerErrorException;
import dev.rubric.Subscription;
import dev.rubric.UnavailableException;
import dev.rubric.support.Decoders;
import dev.rubric.support.Operation;
import dev.rubric.support.Request;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubscribeTest extends OneServerTest {
  @Test
  void deliversTypedMessagesOfChannelsAndPatterns() {
    CompletableFuture<Long> number = new CompletableFuture<>();
    subscriber.subscribe(request(Decoders.LONG, "SUBSCRIBE", "n"), n -> number.complete(n));
    subscriber.subscribe(channels("a", "é", "a", ""), heard);
    Heard matched = new Heard();
    subscriber.subscribe(patterns("news:*", "a"), matched);

    publish("n", "42");
    publish("a", "1");
    publish("news:x", "2");
    publish("é", "");
    publish("", "pong");

    assertThat(number.join()).isEqualTo(42);
    heard.expect("a=1", "é=", "=pong");
    matched.expect("a=1", "news:x=2");
  }

  @Test
  void keepsShardChannelsApartOrSaysThatTheServerHasNone() {
    if (hasShardChannels(server)) {
      subscriber.subscribe(shardChannels("a", "b"), heard);
      subscriber.subscribe(channels("a"), new Heard());
      publish("a", "plain");
      server.call("SPUBLISH", "a", "1");
      server.call("SPUBLISH", "b", "2");
      heard.expect("a=1", "b=2");
    } else {
      assertThatThrownBy(() -> subscriber.subscribe(shardChannels("a"), heard))
          .isInstanceOf(ServerErrorException.class);
    }
  }

  @Test
  void sharesOneConnectionThatClosesWithTheLast() {
    int before = proxy.openConnections();
    List<Subscription> others =
        IntStream.range(0, 100)
            .mapToObj(i -> subscriber.subscribe(channels("same", "own" + i), new Heard()))
            .toList();
    Subscription last = subscriber.subscribe(channels("same"), heard);
    assertThat(subscribedConnections(server)).isOne();

    others.forEach(Subscription::close);
    others.forEach(Subscription::close);
    eventually(() -> assertThat(server.call("PUBSUB", "CHANNELS")).isEqualTo(List.of("same")));
    publish("same", "1");
    heard.expect("same=1");

    last.close();
    eventually(() -> assertThat(proxy.openConnections()).isEqualTo(before));
  }

  @Test
  void everySubscriptionWorksOnReturnWhileOthersComeAndGo() {
    inThreads(
            4,
            thread -> {
              for (int i = 0; i < 40; i++) {
                Heard mine = new Heard();
                String channel = "c" + i % 2;
                Subscription subscription = subscriber.subscribe(channels(channel), mine);
                publish(channel, thread + ":" + i);
                Object event;
                do {
                  event = mine.next();
                  assertThat(event).isNotEqualTo(Heard.GAP);
                } while (!event.equals(channel + "=" + thread + ":" + i));
                subscription.close();
              }
            })
        .join();
    eventually(() -> assertThat(subscribedConnections(server)).isZero());
  }

  @Test
  void waitsForTheConfirmationAndLeavesNothingAfterItsDeadline() {
    subscriber.subscribe(channels("kept"), heard);
    Heard late = new Heard();
    Request<String> hurried =
        Operation.read("News.soon")
            .timeoutMillis(100)
            .returning(Decoders.STRING)
            .command("SUBSCRIBE")
            .arg("late");
    proxy.holdReplies();

    assertThatThrownBy(() -> subscriber.subscribe(hurried, late))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("News.soon", proxy.address(), "in time");

    publish("late", "1");
    proxy.release();
    subscriber.subscribe(channels("after"), heard);
    assertThat(subscribers(server, "late")).isZero();
    publish("kept", "2");
    heard.expect("kept=2");
    assertThat(late.events).isEmpty();
  }

  @Test
  void aDenialHarmsNoOtherSubscription() {
    connectAs("&open:*");
    subscriber.subscribe(channels("open:1"), heard);

    assertThatThrownBy(() -> subscriber.subscribe(channels("open:1", "secret", "open:2"), heard))
        .isInstanceOfSatisfying(
            ServerErrorException.class, e -> assertThat(e.code()).isEqualTo("NOPERM"))
        .hasMessageContaining("News.on")
        .hasMessageNotContaining("secret");

    subscriber.subscribe(channels("open:3"), heard);
    assertThat(subscribers(server, "open:2")).isZero();
    publish("open:1", "1");
    heard.expect("open:1=1");
  }

  @Test
  void failsOnceItsRetriesAreSpentOrItIsInterrupted() {
    proxy.refuse();
    assertThatThrownBy(() -> subscriber.subscribe(channels("a"), heard))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("could not connect")
        .hasMessageNotContaining("in time");
    proxy.accept();

    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> subscriber.subscribe(channels("a"), heard))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("interrupted");
    assertThat(Thread.interrupted()).isTrue();
    eventually(() -> assertThat(subscribedConnections(server)).isZero());
  }

  @Test
  void refusesARequestWithoutChannels() {
    assertThatThrownBy(() -> subscriber.subscribe(channels(), heard))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("News.on", "at least one channel");
  }

  @Test
  void closingTheClientEndsEverything() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    connect(PATIENT);
    Subscription subscription = subscriber.subscribe(channels("a"), heard);
    publish("a", "1");
    heard.expect("a=1");
    proxy.holdReplies();
    CompletableFuture<Void> waiting = inThreads(1, i -> subscriber.subscribe(channels("b"), heard));
    eventually(() -> assertThat(subscribers(server, "b")).isOne());

    redis.close();

    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !before.contains(thread))
        .noneMatch(thread -> thread.getName().startsWith("rubric"));
    assertThat(failureOf(waiting)).hasMessageContaining("closed");
    assertThatThrownBy(() -> subscriber.subscribe(channels("a"), heard))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("closed");
    subscription.close();
    assertThat(heard.events).isEmpty();
  }
}

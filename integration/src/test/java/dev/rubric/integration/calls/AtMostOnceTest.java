package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.RedisServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtMostOnceTest extends ProxiedTest {
  @Test
  void noWriteRunsTwiceAndEveryReadSucceedsWhileTheConnectionIsCut() {
    connect("retries=3");
    int calls = 20_000;
    AtomicInteger next = new AtomicInteger();
    String[] outcomes = new String[calls];
    server.call("SET", "constant", "value");

    inThreads(
            8,
            thread -> {
              for (int i = next.getAndIncrement(); i < calls; i = next.getAndIncrement()) {
                if (i % 200 == 100) {
                  proxy.cut();
                }
                try {
                  store.increment("n:" + i);
                  outcomes[i] = "acknowledged";
                } catch (OutcomeUnknownException e) {
                  outcomes[i] = "unknown";
                } catch (UnavailableException e) {
                  outcomes[i] = "not run";
                }
                assertThat(store.get("constant")).isEqualTo("value");
              }
            })
        .join();

    List<String> counts = store.getAll(IntStream.range(0, calls).mapToObj(i -> "n:" + i).toList());
    for (int i = 0; i < calls; i++) {
      switch (outcomes[i]) {
        case "acknowledged" -> assertThat(counts.get(i)).isEqualTo("1");
        case "not run" -> assertThat(counts.get(i)).isNull();
        default -> assertThat(counts.get(i)).isIn(null, "1");
      }
    }
    assertThat(outcomes).contains("unknown");
    assertThat(count("commands.retried")).isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void aWriteWhoseReplyIsLostIsNotSentAgain(Path path) {
    connect(path);
    Map<String, Consumer<String>> writes =
        Map.of(
            "command", store::increment,
            "script", store::incrementInLua,
            "transaction", key -> store.incrementBoth("other", key),
            "pipeline", store::incrementAndWait);
    writes.forEach(
        (key, write) -> {
          proxy.dropReplyTo(key);
          assertThatThrownBy(() -> write.accept(key))
              .isInstanceOf(OutcomeUnknownException.class)
              .hasMessageContainingAll("Store.increment", proxy.address(), "may have run");
          assertThat(store.get(key)).isEqualTo("1");
        });
    proxy.dropReplyTo("async");
    assertThat(failureOf(store.incrementAsync("async")))
        .isInstanceOf(OutcomeUnknownException.class);
    assertThat(store.get("async")).isEqualTo("1");
    assertThat(count("commands.failed")).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void readsAndIdempotentWritesAreSentAgain(Path path) {
    connect(path);
    proxy.dropReplyTo("lucky");
    store.setIdempotently("lucky", "7");
    proxy.dropReplyTo("lucky");

    assertThat(store.get("lucky")).isEqualTo("7");
    assertThat(runs(server, "set")).isEqualTo(2);
    assertThat(count("commands.retried")).isEqualTo(2);

    proxy.dropReplyTo("lucky");
    assertThatThrownBy(() -> store.getOnce("lucky")).isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void aWriteThatWasNeverSentIsTriedAgain() {
    connect("retries=1000");
    breakLink();
    CompletableFuture<Long> result = store.incrementAsync("n");
    eventually(() -> assertThat(count("connections.failed")).isPositive());
    proxy.accept();

    assertThat(result.join()).isEqualTo(1);
  }

  @Test
  void callsThatFailedInAnOutageAreNotReplayed() {
    connect("retries=1");
    breakLink();
    List<CompletableFuture<Long>> calls =
        IntStream.range(0, 100).mapToObj(i -> store.pushAsync("list", "x")).toList();
    assertThat(calls)
        .allSatisfy(call -> assertThat(failureOf(call)).isInstanceOf(UnavailableException.class));
    proxy.accept();

    assertThat(store.list("list")).isEmpty();
  }

  @Test
  void aCallThatMayHaveRunNeverEndsAsUnavailable() {
    connect("retries=2");
    proxy.refuse();
    proxy.dropReplyTo("once");

    assertThatThrownBy(() -> store.setIdempotently("once", "v"))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("could not connect");
  }

  @Test
  void writesAfterARestartDoNotMeetADeadConnection() {
    connect(Path.OWN);
    proxy.cut();
    eventually(() -> assertThat(count("connections.dropped.sick")).isPositive());

    assertThat(store.increment("n")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true"})
  void anArgumentThatIsTooLargeForTheServerFailsAlone(String settings) {
    try (RedisServer strict = RedisServer.start();
        Redis client = Redis.connect(strict.uri() + "?timeout=30s&" + settings)) {
      StoreImpl other = new StoreImpl(client);
      other.setAsync("larger", "x".repeat(3 << 20)).join();
      strict.call("CONFIG", "SET", "proto-max-bulk-len", "1mb");
      String value = "x".repeat(2 << 20);
      List<CompletableFuture<Long>> around = new ArrayList<>();
      IntStream.range(0, 100).forEach(i -> around.add(other.incrementAsync("n")));
      CompletableFuture<Void> large = other.setAsync("large", value);
      IntStream.range(0, 100).forEach(i -> around.add(other.incrementAsync("n")));

      assertThat(failureOf(large)).isInstanceOf(RedisException.class);
      assertThat(around.stream().map(CompletableFuture::join)).isSorted().endsWith(200L);

      Batch batch = client.pipeline();
      Pending<Long> before = other.in(batch).increment("n");
      Pending<Long> piped = other.in(batch).push("large", value);
      Pending<Long> after = other.in(batch).increment("n");
      batch.executeAsync().handle((errors, failure) -> errors).join();

      assertThatThrownBy(piped::get).isInstanceOf(RedisException.class);
      assertThat(List.of(before.get(), after.get())).containsExactly(201L, 202L);
    }
  }

  @Test
  void errorsNameTheMethodAndHoldNoValue() {
    connect(Path.SHARED);
    store.set("text", "private words");

    assertThatThrownBy(() -> store.push("text", "private words"))
        .isInstanceOfSatisfying(
            ServerErrorException.class,
            e -> {
              assertThat(e.code()).isEqualTo("WRONGTYPE");
              assertThat(e.serverMessage()).startsWith("WRONGTYPE ");
            })
        .hasMessageContainingAll("Store.push", proxy.address());
    assertThatThrownBy(() -> store.incrementBoth("text", "n"))
        .isInstanceOf(ServerErrorException.class)
        .hasMessageContaining("in command 1 of 2 (INCR); the others ran");
    assertThatThrownBy(() -> store.incrementThenReturnError("n", "private words"))
        .hasMessageNotContaining("private");
    assertThat(store.get("n")).isEqualTo("2");
    assertThat(count("commands.error")).isEqualTo(3);
  }
}

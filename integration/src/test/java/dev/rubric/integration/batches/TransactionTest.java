package dev.rubric.integration.batches;

import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.ConflictException;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Pending;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.Store;
import dev.rubric.integration.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransactionTest extends ProxiedTest {
  @Test
  void aWatchSharesItsDeadlineWithTheWaitForEarlierCalls() {
    connect("timeout=1s");
    proxy.silence();
    var outstanding = store.incrementAsync("k");

    assertThatThrownBy(
            () ->
                redis.transact(
                    tx -> {
                      tx.watch("k");
                      return null;
                    }))
        .hasMessageContaining("timed out after 1000 ms. The call did not run.");
    assertThat(Support.runs(server, "watch")).isZero();
    outstanding.cancel(true);
  }

  @Test
  void runsAsOneMultiAndFailsOnlyTheFailedCall() {
    connect(Path.SHARED);
    store.incrementInLua("warm");
    server.call("SCRIPT", "FLUSH");
    Batch batch = redis.transaction();
    store.in(batch).set("text", "words");
    Pending<Long> bad = store.in(batch).increment("text");
    Pending<Long> scripted = store.in(batch).incrementInLua("n");
    Pending<Long> both = store.in(batch).incrementBoth("n", "n");
    Pending<List<String>> popped = store.in(batch).popWhenever("empty");

    assertThat(batch.execute()).hasSize(1);
    assertThatThrownBy(bad::get).hasMessageContaining("the rest of the transaction ran");
    assertThat(List.of(scripted.get(), both.get(), popped.get()))
        .containsExactly(1L, 3L, List.of());
    assertThat(runs(server, "exec")).isEqualTo(1);
  }

  @Test
  void oneThatTheServerRefusesThrowsAndRunsNothing() {
    server.call("ACL", "SETUSER", "limited", "on", "nopass", "~*", "+@all", "-rpush");
    connect("user=limited&password=any");
    Batch batch = redis.transaction();
    Pending<Long> allowed = store.in(batch).increment("n");
    store.in(batch).push("list", "x");

    assertThat(failureOf(batch.executeAsync()))
        .isInstanceOf(ServerErrorException.class)
        .hasMessageContainingAll("NOPERM", "command 2 of 2", "none of the commands ran");
    assertThatThrownBy(allowed::get).isInstanceOf(ServerErrorException.class);
    assertThat(store.get("n")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"protocol=resp2", "protocol=resp3", "exclusive=true&maxConnections=3"})
  void optimisticOnesLoseNoUpdate(String settings) {
    connect(settings);
    store.set("n", "0");
    inThreads(
            8,
            thread -> {
              for (int i = 0; i < 50; i++) {
                redis.transact(
                    1_000,
                    tx -> {
                      store.watch("n");
                      return store.in(tx).set("n", "" + (Long.parseLong(store.get("n")) + 1));
                    });
              }
            })
        .join();

    assertThat(store.get("n")).isEqualTo("400");
  }

  @Test
  void noCallOfTheBodyWaitsForTheConnectionThatItHolds() {
    connect("exclusive=true&maxConnections=2&timeout=5s");
    store.set("k", "v");
    List<String> read =
        redis.transact(
            tx -> {
              tx.watch("k");
              Batch batch = redis.pipeline();
              Pending<Store.Both> piped = store.in(batch).getBoth("k", "k");
              batch.execute();
              proxy.dropReplyTo("GET");
              String resent = store.get("k");
              return List.of(piped.get().first(), resent, store.getAsync("k").join());
            });

    assertThat(read).containsExactly("v", "v", "v");
  }

  @Test
  void givesUpAfterItsAttempts() {
    connect(Path.SHARED);
    List<Pending<Long>> results = new ArrayList<>();

    assertThatThrownBy(
            () ->
                redis.transact(
                    3,
                    tx -> {
                      tx.watch("watched");
                      server.call("INCR", "watched");
                      return results.add(store.in(tx).increment("n"));
                    }))
        .isInstanceOf(ConflictException.class);
    assertThat(results)
        .hasSize(3)
        .allSatisfy(
            result -> assertThatThrownBy(result::get).isInstanceOf(UnavailableException.class));
    assertThat(store.get("n")).isNull();
  }

  @Test
  void aBodyThatThrowsLeavesNoWatchOnThePooledConnection() {
    connect("maxConnections=2");
    assertThatThrownBy(
            () ->
                redis.transact(
                    tx -> {
                      tx.watch("old");
                      store.in(tx).increment("n");
                      throw new ArithmeticException();
                    }))
        .isInstanceOf(ArithmeticException.class);
    server.call("INCR", "old");

    assertThat(
            redis
                .transact(
                    1,
                    tx -> {
                      tx.watch("new");
                      return store.in(tx).increment("n");
                    })
                .get())
        .isEqualTo(1);
    assertThat(proxy.acceptedConnections()).isEqualTo(2);
  }

  @Test
  void anExecWhoseReplyIsLostIsNotRepeated() {
    connect(Path.SHARED);
    AtomicInteger attempts = new AtomicInteger();
    proxy.dropReplyTo("EXEC");

    assertThatThrownBy(
            () ->
                redis.transact(
                    tx -> {
                      attempts.incrementAndGet();
                      tx.watch("n");
                      return store.in(tx).increment("n");
                    }))
        .isInstanceOf(OutcomeUnknownException.class);
    assertThat(attempts).hasValue(1);
    assertThat(store.get("n")).isEqualTo("1");
  }

  @Test
  void comesAfterTheThreadsEarlierAsyncCalls() {
    connect(Path.SHARED);
    for (int round = 1; round <= 20; round++) {
      IntStream.range(0, 200).forEach(i -> store.incrementAsync("n").isDone());
      Pending<Long> last =
          redis.transact(
              1,
              tx -> {
                tx.watch("n");
                return store.in(tx).increment("n");
              });
      assertThat(last.get()).isEqualTo(201L * round);
    }
  }

  @Test
  void misuseIsExplained() {
    connect(Path.SHARED);
    assertThatThrownBy(() -> store.watch("k")).hasMessageContaining("only inside Redis.transact");
    assertThatThrownBy(() -> redis.transact(outer -> redis.transact(inner -> 1)))
        .hasMessageContaining("nested");
  }
}

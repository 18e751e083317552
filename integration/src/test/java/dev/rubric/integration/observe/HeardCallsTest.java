package dev.rubric.integration.observe;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.Batch;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Redis;
import dev.rubric.ReplyMappingException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.ClusterDeployment;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HeardCallsTest extends ListenedTest {
  private final Recorder recorder = new Recorder();

  @BeforeEach
  void connect() {
    listen(recorder);
  }

  @Test
  void aBlockingCallIsHeardOnItsOwnThreadWithItsServerAndTime() {
    store.pop("empty", Duration.ofMillis(20));

    Recorder.Heard heard = recorder.only();
    assertThat(heard.summary()).isEqualTo("REPOSITORY Store.pop BLPOP/1 x1 ok");
    assertThat(heard.end().host() + ":" + heard.end().port()).isEqualTo(proxy.address());
    assertThat(heard.end().duration()).isGreaterThan(Duration.ofMillis(15));
    assertThat(List.of(heard.startedOn(), heard.endedOn())).containsOnly(Thread.currentThread());
  }

  @Test
  void anAsyncCallStartsOnItsCallerAndEndsBeforeItsStages() {
    proxy.holdReplies();
    CompletableFuture<Recorder.Heard> seen = store.getAsync("k").thenApply(v -> recorder.only());
    proxy.release();

    assertThat(seen.join().summary()).isEqualTo("REPOSITORY Store.getAsync GET/1 x1 ok");
    assertThat(seen.join().startedOn()).isSameAs(Thread.currentThread());
  }

  @Test
  void theFailureIsTheOneThatTheCallerGets() {
    server.call("SET", "text", "secret");
    server.call("SADD", "set", "secret");

    List<Throwable> thrown =
        List.of(
            catchThrowable(() -> store.increment("text")),
            catchThrowable(() -> watched.number("text")),
            failureOf(watched.numberAsync("text")),
            catchThrowable(() -> watched.cached("text")),
            failureOf(watched.cachedAsync("text")),
            catchThrowable(() -> watched.numbers("set").toList()));

    List<Recorder.Heard> heard = recorder.take();
    assertThat(heard).map(each -> each.end().failure()).isEqualTo(thrown);
    assertThat(thrown.subList(1, 6)).hasOnlyElementsOfType(ReplyMappingException.class);
    assertThat(heard).allMatch(each -> each.end().port() == proxy.port());
    assertThat(heard.toString()).doesNotContain("secret");
  }

  @Test
  void resendsAreAttemptsOfOneCall() {
    proxy.dropReplyTo("lost-read");
    store.get("lost-read");
    proxy.dropReplyTo("lost-write");
    assertThatThrownBy(() -> store.increment("lost-write"))
        .isInstanceOf(OutcomeUnknownException.class);

    assertThat(recorder.summaries())
        .containsExactly(
            "REPOSITORY Store.get GET/1 x2 ok",
            "REPOSITORY Store.increment INCR/1 x1 OutcomeUnknownException");
  }

  @Test
  void sendingAForgottenScriptAgainIsAnAttempt() {
    // A script's first use on each connection goes as text, and so meets no NOSCRIPT.
    eventually(
        () -> {
          server.call("SCRIPT", "FLUSH");
          store.incrementInLua("n");
          assertThat(count("commands.noscript")).isEqualTo(1);
        });

    assertThat(recorder.summaries()).endsWith("REPOSITORY Store.incrementInLua EVALSHA/1 x2 ok");
  }

  @Test
  void failuresToConnectAreAttemptsAndARefusedCallHasNone() {
    breakLink();
    assertThatThrownBy(() -> store.get("k")).isInstanceOf(UnavailableException.class);
    redis.close();
    failureOf(store.getAsync("k"));

    assertThat(recorder.summaries())
        .containsExactly(
            "REPOSITORY Store.get GET/1 x4 UnavailableException",
            "REPOSITORY Store.getAsync GET/1 x0 UnavailableException");
  }

  @Test
  void cancellingEndsTheCallOnce() {
    CompletableFuture<List<String>> popped = store.popWhenever("jobs");
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));

    assertThat(popped.cancel(false)).isTrue();
    assertThat(popped.cancel(false)).isTrue();

    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("0"));
    redis.close();
    assertThat(recorder.summaries())
        .containsExactly("REPOSITORY Store.popWhenever BLPOP/1 x1 CancellationException");
  }

  @Test
  void theDslIsHeardByCommandOrScriptName() {
    redis.command("set").key("k").arg("v").execute();
    redis.command("OBJECT ENCODING").key("k").executeAsync().join();
    redis.script("one.lua", "return 1").preload().call().execute();

    assertThat(recorder.summaries())
        .containsExactly(
            "DSL SET SET/1 x1 ok",
            "DSL OBJECT ENCODING OBJECT/1 x1 ok",
            "DSL one.lua SCRIPT/1 x1 ok",
            "DSL one.lua EVALSHA/1 x1 ok");
  }

  @Test
  void aBatchIsOneCallThatFailsWithItsFirstError() {
    twoCalls(redis.pipeline(), "1").execute();
    twoCalls(redis.pipeline(), "text").executeAsync().join();
    twoCalls(redis.transaction(), "text").execute();
    twoCalls(redis.transaction(), "1").executeAsync().join();
    proxy.dropReplyTo("lost");
    failureOf(twoCalls(redis.pipeline(), "lost").executeAsync());

    assertThat(recorder.summaries())
        .containsExactly(
            "BATCH Redis.pipeline PIPELINE/2 x1 ok",
            "BATCH Redis.pipeline PIPELINE/2 x1 ServerErrorException",
            "BATCH Redis.transaction MULTI/2 x1 ServerErrorException",
            "BATCH Redis.transaction MULTI/2 x1 ok",
            "BATCH Redis.pipeline PIPELINE/2 x1 OutcomeUnknownException");
  }

  @Test
  void eachAttemptAtAnOptimisticTransactionIsHeard() {
    AtomicBoolean first = new AtomicBoolean(true);
    redis.transact(
        tx -> {
          if (first.getAndSet(false)) {
            store.watch("n");
            server.call("INCR", "n");
          } else {
            tx.watch("n");
            store.get("n");
          }
          return store.in(tx).increment("n");
        });

    assertThat(recorder.summaries())
        .containsExactly(
            "BATCH Store.watch WATCH/1 x1 ok",
            "BATCH Redis.transact MULTI/1 x1 ConflictException",
            "BATCH Transaction.watch WATCH/1 x1 ok",
            "REPOSITORY Store.get GET/1 x1 ok",
            "BATCH Redis.transact MULTI/1 x1 ok");
  }

  @Test
  void eachPageOfAScanIsACall() {
    server.call("EVAL", "for i = 1, 100 do redis.call('SET', i, i) end", "0");

    assertThat(store.scan().toList()).hasSize(100);

    assertThat(recorder.summaries())
        .hasSize((int) count("commands.total"))
        .hasSizeGreaterThan(1)
        .containsOnly("REPOSITORY Store.scan SCAN/1 x1 ok");
  }

  @Test
  void missesAreHeardAndHitsAreNot() {
    server.call("SET", "n", "1");
    eventually(
        () -> {
          assertThat(watched.cached("n")).isEqualTo(1);
          assertThat(count("cache.hits")).isPositive();
        });

    assertThat(recorder.summaries())
        .hasSize((int) count("cache.misses"))
        .containsOnly("REPOSITORY Watched.cached GET/1 x1 ok");
  }

  @Test
  void whatSendsNothingIsNotHeard() {
    store.getAll(List.of());
    redis.pipeline().execute();
    redis.transaction().executeAsync().join();
    assertThatThrownBy(() -> store.get(null)).isInstanceOf(NullPointerException.class);

    assertThat(recorder.take()).isEmpty();
  }

  @Test
  void inAClusterARedirectIsAnAttemptAndASplitCallHasNoOneServer() {
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 0);
        Redis client =
            Redis.builder().uri(cluster.uri() + "?timeout=30s").listener(recorder).connect()) {
      StoreImpl keys = new StoreImpl(client);
      keys.getAll(List.of("a", "b", "c"));
      assertThat(recorder.only().end())
          .satisfies(end -> assertThat(end.host()).isNull())
          .satisfies(end -> assertThat(end.attempts()).isEqualTo(1));

      cluster.beginMigration(ClusterDeployment.slot("a"), cluster.owner("b"));
      keys.get("a");
      assertThat(recorder.only().end())
          .satisfies(end -> assertThat(end.port()).isEqualTo(cluster.owner("b").port()))
          .satisfies(end -> assertThat(end.attempts()).isEqualTo(2));
    }
  }

  private Batch twoCalls(Batch batch, String value) {
    store.in(batch).set("k", value);
    store.in(batch).increment("k");
    return batch;
  }
}

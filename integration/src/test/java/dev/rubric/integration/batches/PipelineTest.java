package dev.rubric.integration.batches;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Batch;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Pending;
import dev.rubric.Redis;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.StoreImpl;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest extends ProxiedTest {
  @Test
  void cancellingEndsABlockingCommandAndSendsNothingAfterIt() {
    connect(Path.SHARED);
    Batch batch = redis.pipeline();
    store.in(batch).increment("n");
    store.in(batch).popWhenever("queue");
    Pending<Long> later = store.in(batch).increment("n");
    CompletableFuture<?> sent = batch.executeAsync();
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));
    sent.cancel(false);

    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("0"));
    eventually(() -> assertThatThrownBy(later::get).isInstanceOf(UnavailableException.class));
    assertThat(store.get("n")).isEqualTo("1");
  }

  @Test
  void cancellingWithdrawsWhatHasNotBeenSent() {
    connect("retries=1000");
    breakLink();
    Batch batch = redis.pipeline();
    store.in(batch).increment("n");
    batch.executeAsync().cancel(false);
    proxy.accept();

    assertThat(store.get("n")).isNull();
  }

  @ParameterizedTest
  @EnumSource
  void runsInOrderWithTypedResults(Path path) {
    connect(path);
    Batch batch = redis.pipeline();
    StoreImpl.Queued queued = store.in(batch);
    queued.set("k", "1");
    Pending<Long> incremented = queued.incrementInLua("k");
    Pending<Long> both = queued.incrementBoth("k", "k");
    Pending<List<String>> nothing = queued.getAll(List.of());
    queued.push("queue", "job");
    Pending<List<String>> popped = queued.pop("queue", Duration.ofSeconds(5));
    Pending<String> read = queued.getAsync("k");

    assertThatThrownBy(read::get)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("Store.getAsync");
    assertThat(server.call("GET", "k")).isNull();
    assertThat(batch.execute()).isEmpty();
    assertThat(List.of(incremented.get(), both.get(), nothing.get(), popped.get(), read.get()))
        .containsExactly(2L, 4L, List.of(), List.of("queue", "job"), "4");
    assertThatThrownBy(batch::execute).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> queued.get("k")).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aFailedCommandFailsOnlyItsOwnResult() {
    connect(Path.SHARED);
    Batch batch = redis.pipeline();
    store.in(batch).set("text", "words");
    Pending<Long> bad = store.in(batch).increment("text");
    Pending<Long> good = store.in(batch).increment("n");

    assertThat(batch.executeAsync().join()).singleElement().asString().contains("Store.increment");
    assertThatThrownBy(bad::get).isInstanceOf(ServerErrorException.class);
    assertThat(good.get()).isEqualTo(1);
  }

  @Test
  void aFlushedScriptDoesNotReorderIt() {
    connect(Path.SHARED);
    store.pushInLua("warm", "x").join();
    server.call("SCRIPT", "FLUSH");
    Batch batch = redis.pipeline();
    store.in(batch).pushInLua("list", "A");
    store.in(batch).push("list", "B");
    batch.execute();

    assertThat(store.list("list")).containsExactly("A", "B");
  }

  @Test
  void aLostReplyIsReportedAndNothingRunsTwice() {
    connect(Path.SHARED);
    Batch batch = redis.pipeline();
    Pending<Long> first = store.in(batch).increment("marked");
    List<Pending<Long>> rest =
        IntStream.range(0, 10_000).mapToObj(i -> store.in(batch).increment("n:" + i)).toList();
    proxy.dropReplyTo("marked");

    assertThatThrownBy(batch::execute).isInstanceOf(OutcomeUnknownException.class);
    assertThatThrownBy(first::get).isInstanceOf(OutcomeUnknownException.class);
    assertThatThrownBy(rest.get(9_999)::get).isInstanceOf(UnavailableException.class);
    assertThat(store.getAll(List.of("marked", "n:9999"))).containsExactly("1", null);
  }

  @Test
  void aMillionCommandsPassASmallQueue() {
    try (Redis direct = Redis.connect(server.uri() + "?timeout=30s&maxQueuedBytes=8MiB")) {
      Batch batch = direct.pipeline();
      StoreImpl.Queued queued = new StoreImpl(direct).in(batch);
      for (int i = 1; i < 1_000_000; i++) {
        queued.increment("n");
      }
      Pending<Long> last = queued.increment("n");
      batch.execute();

      assertThat(last.get()).isEqualTo(1_000_000);
    }
  }

  @Test
  void anAsyncPipelineIsNotOvertakenAndCloseWaitsForAllOfALongOne() {
    connect(Path.SHARED);
    Batch batch = redis.pipeline();
    IntStream.range(0, 10_000).forEach(i -> store.in(batch).set("k", "batch"));
    CompletableFuture<?> sent = batch.executeAsync();
    store.set("k", "later");
    sent.join();
    assertThat(store.get("k")).isEqualTo("later");

    Redis small = Redis.connect(server.uri() + "?timeout=30s&maxQueuedBytes=64KiB");
    Batch longOne = small.pipeline();
    IntStream.range(0, 5_000).forEach(i -> new StoreImpl(small).in(longOne).increment("n"));
    sent = longOne.executeAsync();
    small.close();
    assertThat(sent).isCompleted();
    assertThat(store.get("n")).isEqualTo("5000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true"})
  void eachCallOfALongAsyncPipelineGetsItsOwnReply(String settings) {
    connect(settings);
    store.set("text", "words");
    Batch batch = redis.pipeline();
    List<Pending<Long>> counts =
        IntStream.range(0, 8_192).mapToObj(i -> store.in(batch).increment("n")).toList();
    Pending<Long> bad = store.in(batch).increment("text");

    assertThat(batch.executeAsync().join()).hasSize(1);
    assertThat(counts.stream().map(Pending::get).toList())
        .isEqualTo(LongStream.rangeClosed(1, 8_192).boxed().toList());
    assertThatThrownBy(bad::get).isInstanceOf(ServerErrorException.class);
  }

  /** With a method of two commands among them, the calls travel one by one. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLongAsyncPipelineEndsWhenRepliesStop(boolean plain) {
    connect("timeout=500ms");
    Batch batch = redis.pipeline();
    IntStream.range(0, 20_000).forEach(i -> store.in(batch).increment("n"));
    Pending<Long> last =
        plain ? store.in(batch).increment("n") : store.in(batch).incrementBoth("n", "n");
    proxy.silence();

    assertThat(failureOf(batch.executeAsync())).hasMessageContaining("timed out after 500 ms");
    assertThatThrownBy(last::get).hasMessageContaining("its batch got no reply for 500 ms");
    eventually(() -> assertThat(store.get("n")).isNull());
  }

  @Test
  void refusesTheBatchOfAnotherClient() {
    connect(Path.SHARED);
    try (Redis other = Redis.connect(server.uri())) {
      assertThatThrownBy(() -> store.in(other.pipeline()).get("k"))
          .hasMessageContaining("another Redis");
    }
  }
}

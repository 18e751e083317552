package dev.rubric.integration.calls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.integration.ProxiedTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CallbackTest extends ProxiedTest {
  @BeforeEach
  void connectAndHold() {
    connect(Path.SHARED);
    store.set("k", "v");
    proxy.holdReplies();
  }

  @Test
  void aCallbackMayMakeBlockingCallsAndWaitForOtherFutures() {
    List<CompletableFuture<String>> results =
        IntStream.range(0, 100)
            .mapToObj(
                i ->
                    store
                        .getAsync("k")
                        .thenApply(v -> v + store.get("k") + store.getAsync("k").join()))
            .toList();
    proxy.release();

    assertThat(results).allSatisfy(result -> assertThat(result.join()).isEqualTo("vvv"));
  }

  @Test
  void aStuckCallbackHoldsUpNoOtherCall() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    CompletableFuture<Void> stuck = store.getAsync("k").thenRun(gate::join);
    CompletableFuture<String> behind = store.getAsync("k");
    proxy.release();

    assertThat(behind.join()).isEqualTo("v");
    assertThat(store.get("k")).isEqualTo("v");
    assertThat(stuck).isNotDone();
    gate.complete(null);
  }

  @Test
  void aCallbackMayCloseTheClient() {
    CompletableFuture<Void> closed = store.getAsync("k").thenRun(redis::close);
    CompletableFuture<Long> other = store.incrementAsync("n");
    proxy.release();

    closed.join();
    assertThat(other).isCompletedWithValue(1L);
  }
}

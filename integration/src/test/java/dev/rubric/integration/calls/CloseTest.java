package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.inThreads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.UnavailableException;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.Support;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CloseTest extends ProxiedTest {
  @Test
  void letsAcceptedCallsFinishAndRefusesNewOnes() {
    connect(Path.SHARED);
    proxy.holdReplies();
    List<CompletableFuture<Long>> accepted =
        IntStream.range(0, 1_000).mapToObj(i -> store.incrementAsync("n")).toList();
    CompletableFuture<Void> closing = inThreads(1, i -> redis.close());
    eventually(
        () ->
            assertThatThrownBy(() -> store.getQuickly("n"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("closed"));
    assertThat(closing).isNotDone();
    proxy.release();
    closing.join();

    assertThat(accepted).allSatisfy(call -> assertThat(call).isCompleted());
    assertThat(server.call("GET", "n")).isEqualTo("1000");
  }

  @Test
  void leavesNoThreadOrSocketEvenWhenTheServerHangs() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    connect("timeout=300ms");
    Support.warmUp(redis);
    CompletableFuture<List<String>> forEver = store.popWhenever("queue");
    eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));
    proxy.holdReplies();
    CompletableFuture<String> unanswered = store.getAsync("k");
    CompletableFuture<List<String>> connecting = store.popWhenever("queue");

    redis.close();

    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !before.contains(thread))
        .noneMatch(thread -> thread.getName().startsWith("rubric"));
    assertThat(List.of(forEver, unanswered, connecting))
        .allMatch(CompletableFuture::isCompletedExceptionally);
    assertThat(failureOf(forEver)).isInstanceOf(OutcomeUnknownException.class);
    proxy.release();
    eventually(() -> assertThat(proxy.openConnections()).isZero());
  }

  @Test
  void anInterruptHurriesIt() {
    connect("timeout=1h");
    proxy.holdReplies();
    CompletableFuture<String> unanswered = store.getAsync("k");
    Thread.currentThread().interrupt();

    redis.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(failureOf(unanswered)).hasMessageContaining("closed");
  }
}

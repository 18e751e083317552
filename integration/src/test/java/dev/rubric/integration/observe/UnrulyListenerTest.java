package dev.rubric.integration.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.integration.Support;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class UnrulyListenerTest extends ListenedTest {
  @Test
  void oneThatThrowsHarmsNeitherTheCallNorOtherListeners() {
    Recorder recorder = new Recorder();
    listen(
        call -> {
          throw new IllegalStateException("at the start");
        },
        recorder,
        call -> null,
        call ->
            end -> {
              throw new NoClassDefFoundError("at the end");
            });

    assertThat(store.increment("n")).isEqualTo(1);
    assertThat(store.incrementAsync("n").join()).isEqualTo(2);
    assertThat(recorder.take()).hasSize(2);
  }

  @Test
  void listenersNest() {
    List<String> events = new CopyOnWriteArrayList<>();
    listen(
        call -> events.add("start a") ? end -> events.add("end a") : null,
        call -> events.add("start b") ? end -> events.add("end b") : null);

    store.get("k");

    assertThat(events).containsExactly("start a", "start b", "end b", "end a");
  }

  @Test
  void oneThatIsStuckAtTheEndHoldsUpNoOtherCall() {
    CompletableFuture<Void> release = new CompletableFuture<>();
    List<String> stuck = new CopyOnWriteArrayList<>();
    listen(
        call ->
            end -> {
              if (call.command().equals("INCR") && stuck.add(call.method())) {
                release.join();
              }
            });
    proxy.holdReplies();
    CompletableFuture<Long> async = store.incrementAsync("n");
    CompletableFuture<Void> blocking = Support.inThreads(1, i -> store.increment("n"));
    proxy.release();
    Support.eventually(() -> assertThat(stuck).hasSize(2));

    assertThat(store.get("n")).isEqualTo("2");
    assertThat(store.getAsync("n").join()).isEqualTo("2");

    release.complete(null);
    assertThat(async.join()).isPositive();
    blocking.join();
  }

  @Test
  void itsTimeCountsAgainstNoDeadline() {
    Duration timeout = Duration.ofSeconds(1);
    listen(
        call -> {
          new CompletableFuture<Void>()
              .completeOnTimeout(null, timeout.toMillis() + 100, TimeUnit.MILLISECONDS)
              .join();
          return null;
        });

    assertThat(redis.command("INCR").key("n").timeout(timeout).execute().asLong()).isEqualTo(1);
  }
}

package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.Redis;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.integration.Support;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;

/** Virtual threads on a single carrier, where one that waits while pinned stops all the others. */
class VirtualThreadTest {
  private static final int THREADS = 200;

  @Test
  void neverWaitPinnedAndGiveUpWithoutShiftingAReply() throws Exception {
    ChildJvm.runWithVirtualThreads(
        VirtualThreadTest.class,
        "-Djdk.virtualThreadScheduler.parallelism=1",
        "-Djdk.virtualThreadScheduler.maxPoolSize=1");
  }

  public static void main(String[] arguments) throws Exception {
    Executor virtual =
        (Executor) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    Path events = Files.createTempFile("rubric-pinning", ".jfr");
    try (RedisServer server = RedisServer.start();
        FaultProxy proxy = FaultProxy.to(server.port());
        Recording recording = new Recording()) {
      recording.enable("jdk.VirtualThreadPinned").withoutThreshold().withStackTrace();
      recording.start();
      for (String mode : List.of("exclusive=false", "exclusive=true&maxConnections=8")) {
        String uri = proxy.uri() + "?timeout=30s&connectTimeout=20s&" + mode;
        for (String lazy : List.of("&lazy=true", "&lazy=false")) {
          try (Redis redis = Redis.connect(uri + lazy)) {
            allWaitAtOnce(virtual, redis, proxy);
          }
        }
        try (Redis redis = Redis.connect(uri)) {
          CompletableFuture.runAsync(() -> givesUp(redis, server, proxy), virtual).join();
        }
      }
      recording.dump(events);
      assertThat(RecordingFile.readAllEvents(events)).allMatch(VirtualThreadTest::isMomentary);
    } finally {
      Files.delete(events);
    }
  }

  /**
   * The JDK pins a thread for a moment while it or another loads a class, whatever the program
   * does. On Java 21 so does the hand-over of a task to an executor, which waits for no I/O.
   */
  private static boolean isMomentary(RecordedEvent pinned) {
    String reason = pinned.hasField("pinnedReason") ? pinned.getString("pinnedReason") : "";
    String places = ".*(ClassLoader\\.|MethodHandleNatives\\.|<clinit>|thread\\.Threads\\.).*";
    return reason.matches("(Waited for initialization|Freeze or preempt failed).*")
        || pinned.getStackTrace().getFrames().stream()
            .map(frame -> frame.getMethod().getType().getName() + "." + frame.getMethod().getName())
            .anyMatch(method -> method.matches(places));
  }

  /** The server stays silent until every thread has begun, with no connection or entry ready. */
  private static void allWaitAtOnce(Executor virtual, Redis redis, FaultProxy proxy) {
    AtomicInteger begun = new AtomicInteger();
    proxy.holdReplies();
    List<CompletableFuture<Void>> callers =
        IntStream.range(0, THREADS)
            .mapToObj(
                i ->
                    CompletableFuture.runAsync(() -> call(redis, begun.getAndIncrement()), virtual))
            .toList();
    eventually(() -> assertThat(begun).hasValue(THREADS));
    proxy.release();
    callers.forEach(CompletableFuture::join);
  }

  private static void call(Redis redis, int number) {
    StoreImpl store = new StoreImpl(redis);
    String key = "k" + number;
    switch (number % 6) {
      case 0 -> new ExtrasImpl(redis).cached("same");
      case 1 -> new ExtrasImpl(redis).cached(key);
      case 2 -> new ExtrasImpl(redis).listen(key, new Heard()).close();
      case 3 -> store.incrementInLua(key);
      case 4 -> {
        var unused = store.pushAsync(key, "job");
        store.popWhenever(key).join();
      }
      default ->
          redis.transact(
              tx -> {
                tx.watch(key);
                return store.in(tx).increment(key);
              });
    }
  }

  /** An interrupt closes the socket under a virtual thread, which must not pass for a failure. */
  private static void givesUp(Redis redis, RedisServer server, FaultProxy proxy) {
    Store store = new StoreImpl(redis);
    store.setAllAtomically(Map.of("a", "A", "b", "B"));
    Support.warmUp(redis);
    proxy.holdReplies();
    CompletableFuture<Void> interrupter = Support.interruptAfter(server, "get");

    assertThatThrownBy(() -> store.get("a"))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("interrupted");
    assertThat(Thread.interrupted()).isTrue();
    interrupter.join();
    proxy.release();
    assertThat(store.get("b")).isEqualTo("B");
    assertThat(redis.stats().get("commands.retried") + redis.stats().get("servers.failed"))
        .isZero();

    proxy.holdReplies();
    assertThatThrownBy(() -> store.getQuickly("a")).hasMessageContaining("timed out");
    proxy.release();
    assertThat(store.get("b")).isEqualTo("B");
  }
}

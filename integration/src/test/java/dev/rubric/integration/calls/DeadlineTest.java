package dev.rubric.integration.calls;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static dev.rubric.integration.Support.inThreads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.Batch;
import dev.rubric.OutcomeUnknownException;
import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.ServerErrorException;
import dev.rubric.UnavailableException;
import dev.rubric.annotations.CallOptions;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import dev.rubric.integration.ProxiedTest;
import dev.rubric.integration.Support;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeadlineTest extends ProxiedTest {
  @BeforeEach
  void storeValues() {
    server.call("MSET", "a", "A", "b", "B");
  }

  @ParameterizedTest
  @EnumSource
  void aLateReplyReachesNoOtherCaller(Path path) {
    connect(path);
    store.get("a");
    proxy.holdReplies();
    assertThatThrownBy(() -> store.getQuickly("a"))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("timed out after 200 ms");
    CompletableFuture<String> next = store.getAsync("b");
    proxy.release();

    assertThat(next.join()).isEqualTo("B");
    assertThat(store.get("b")).isEqualTo("B");
  }

  @ParameterizedTest
  @EnumSource
  void anInterruptEndsTheCallKeepsTheFlagAndShiftsNoReply(Path path) {
    connect(path);
    store.get("a");
    proxy.holdReplies();
    CompletableFuture<Void> interrupter = Support.interruptAfter(server, "get");

    assertThatThrownBy(() -> store.get("a"))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("interrupted");
    assertThatThrownBy(() -> store.increment("n")).isInstanceOf(UnavailableException.class);
    assertThat(Thread.interrupted()).isTrue();
    interrupter.join();
    proxy.release();
    assertThat(store.get("b")).isEqualTo("B");
    assertThat(store.get("n")).isNull();
    assertThat(count("commands.retried") + count("servers.failed")).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aPipelineThatIsGivenUpShiftsNoReply(Path path) {
    connect(path);
    store.get("a");
    proxy.holdReplies();
    Batch late = redis.pipeline();
    IntStream.range(0, 3).forEach(i -> store.in(late).getQuickly("a"));
    assertThatThrownBy(late::execute).hasMessageContaining("timed out");
    proxy.release();
    assertThat(store.get("b")).isEqualTo("B");

    proxy.holdReplies();
    Batch interrupted = redis.pipeline();
    IntStream.range(0, 3).forEach(i -> store.in(interrupted).increment("n"));
    CompletableFuture<Void> interrupter = Support.interruptAfter(server, "incr");
    assertThatThrownBy(interrupted::execute).isInstanceOf(OutcomeUnknownException.class);
    assertThat(Thread.interrupted()).isTrue();
    interrupter.join();
    proxy.release();
    assertThat(store.get("b")).isEqualTo("B");
    assertThat(count("commands.retried")).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclusive=false", "exclusive=true&maxConnections=4"})
  void aFloodAgainstASilentServerStaysBoundedEndsInTimeAndPasses(String settings) {
    connect("timeout=300ms&maxQueuedBytes=64KiB&" + settings);
    proxy.holdRequests();
    String value = "x".repeat(1_000);
    AtomicInteger waiting = new AtomicInteger();
    inThreads(
            100,
            thread -> {
              for (int i = 0; i < 20; i++) {
                CompletableFuture<Void> call = store.setAsync("k", value);
                if (!call.isDone()) {
                  assertThat(waiting.incrementAndGet()).isLessThan(2 * 64);
                  var unused = call.whenComplete((none, failure) -> waiting.decrementAndGet());
                }
              }
              long start = System.nanoTime();
              assertThatThrownBy(() -> store.set("k", value)).isInstanceOf(RedisException.class);
              assertThat(Duration.ofNanos(System.nanoTime() - start))
                  .isLessThan(Duration.ofSeconds(5));
            })
        .join();
    eventually(() -> assertThat(waiting).hasValue(0));

    proxy.release();
    eventually(() -> assertThat(store.get("a")).isEqualTo("A"));
  }

  @Test
  void callersWhoKeepGivingUpGetOnlyTheirOwnReplies() {
    connect("timeout=5ms");
    for (int i = 0; i < 16; i++) {
      server.call("SET", "k" + i, "v" + i);
    }
    AtomicInteger answered = new AtomicInteger();
    AtomicInteger timedOut = new AtomicInteger();
    AtomicBoolean done = new AtomicBoolean();
    CompletableFuture<Void> callers =
        inThreads(
            16,
            i -> {
              while (!done.get()) {
                try {
                  assertThat(store.get("k" + i)).isEqualTo("v" + i);
                  answered.incrementAndGet();
                } catch (OutcomeUnknownException | UnavailableException e) {
                  timedOut.incrementAndGet();
                }
              }
            });
    try {
      for (int round = 0; round < 10; round++) {
        int failures = timedOut.get();
        proxy.holdReplies();
        eventually(() -> assertThat(timedOut).hasValueGreaterThan(failures + 16));
        int successes = answered.get();
        proxy.release();
        eventually(() -> assertThat(answered).hasValueGreaterThan(successes + 100));
      }
    } finally {
      done.set(true);
      callers.join();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSilentConnectionIsReplaced(Path path) {
    connect(path);
    store.get("a");
    proxy.silence();

    assertThatThrownBy(() -> store.getQuickly("a")).isInstanceOf(OutcomeUnknownException.class);
    eventually(() -> assertThat(store.getQuickly("b")).isEqualTo("B"));
    assertThat(count("connections.dropped.timeout")).isPositive();
  }

  @Test
  void aCallThatTimesOutDoesNotCutAnotherShort() {
    connect(Path.SHARED);
    proxy.holdReplies();
    CompletableFuture<Long> patient = store.incrementAsync("n");
    assertThatThrownBy(() -> store.getQuickly("a")).isInstanceOf(OutcomeUnknownException.class);
    for (int i = 0; i < 5; i++) {
      assertThatThrownBy(() -> store.getQuickly("a")).isInstanceOf(UnavailableException.class);
    }
    proxy.release();

    assertThat(patient.join()).isEqualTo(1);
  }

  @Test
  void aSilentConnectionIsReplacedOnceItsLastPatientCallHasEnded() {
    connect("timeout=1s&maxConnectionAge=300ms");
    store.get("a");
    proxy.silence();
    CompletableFuture<Long> patient = store.incrementAsync("n");
    assertThatThrownBy(() -> store.getQuickly("a")).isInstanceOf(RedisException.class);

    eventually(() -> assertThat(store.getQuickly("b")).isEqualTo("B"));
    eventually(() -> assertThat(patient).isDone());
  }

  @Test
  void aPatientCallerKeepsItsSilentConnectionWhileOthersGetANewOne() {
    whileAPatientWriteIsHeld(
        () -> {
          assertThatThrownBy(() -> store.getQuickly("a"))
              .isInstanceOf(OutcomeUnknownException.class);
          eventually(() -> assertThat(store.getQuickly("b")).isEqualTo("B"));
        });
    eventually(() -> assertThat(count("connections.dropped.timeout")).isPositive());
  }

  @Test
  void aConnectionThatIsSilentAfterACancelIsBypassedWithoutBlame() {
    whileAPatientWriteIsHeld(
        () -> {
          // Each is written and cancelled, until the connection stalls and another takes over.
          eventually(
              () -> {
                CompletableFuture<String> read = store.getAsync("b");
                try {
                  assertThat(read).succeedsWithin(Duration.ofMillis(100)).isEqualTo("B");
                } finally {
                  read.cancel(false);
                }
              });
          assertThat(count("servers.failed")).isZero();
        });
  }

  /** The write must outlast the body, and then succeed. */
  private void whileAPatientWriteIsHeld(Runnable body) {
    connect("timeout=1h");
    server.call("CLIENT", "PAUSE", "60000", "WRITE");
    CompletableFuture<Void> patient;
    try {
      patient = inThreads(1, i -> assertThat(store.increment("n")).isEqualTo(1));
      eventually(() -> assertThat(server.info("blocked_clients")).isEqualTo("1"));
      body.run();
      assertThat(patient).isNotDone();
    } finally {
      server.call("CLIENT", "UNPAUSE");
    }
    patient.join();
  }

  @ParameterizedTest
  @CsvSource({"false,1", "false,24000000", "true,1"})
  void endedCallsDoNotPileUpBehindAPatientOne(boolean exclusive, int patientBytes) {
    connect("timeout=1h&maxQueuedBytes=1GiB&maxConnections=2&exclusive=" + exclusive);
    proxy.holdRequests();
    CompletableFuture<Void> patient = store.setAsync("k", "x".repeat(patientBytes));
    eventually(
        () ->
            assertThatThrownBy(() -> store.getQuickly("a"))
                .isInstanceOf(UnavailableException.class));
    CompletableFuture<String> queued = store.getAsync("b");
    // A call refers to its thread, which can therefore go only once the call has.
    CompletableFuture<WeakReference<Thread>> caller = new CompletableFuture<>();
    inThreads(
            1,
            i -> {
              store.getAsync("a").cancel(false);
              caller.complete(new WeakReference<>(Thread.currentThread()));
            })
        .join();

    eventually(
        () -> {
          System.gc();
          assertThat(caller.join().get()).isNull();
        });
    proxy.release();
    patient.join();
    assertThat(queued.join()).isEqualTo("B");
  }

  @Test
  void aWriteThatTheSocketCannotTakeEndsAtItsDeadline() {
    connect("timeout=500ms&maxQueuedBytes=1GiB");
    proxy.holdRequests();
    CompletableFuture<Void> huge = store.setAsync("huge", "x".repeat(48 << 20));
    CompletableFuture<Long> behind = store.incrementAsync("n");

    assertThat(failureOf(huge)).isInstanceOf(OutcomeUnknownException.class);
    assertThat(failureOf(behind)).isInstanceOf(UnavailableException.class);
    proxy.release();
    eventually(() -> assertThat(store.get("a")).isEqualTo("A"));
    assertThat(server.call("GET", "n")).isNull();
  }

  @Test
  void pastTheQueueBoundAsyncCallsFailAndBlockingOnesWait() {
    connect("maxQueuedBytes=64KiB");
    proxy.holdReplies();
    String value = "x".repeat(1_000);
    List<CompletableFuture<Long>> calls =
        IntStream.range(0, 200).mapToObj(i -> store.pushAsync("list", value)).toList();
    List<CompletableFuture<Long>> accepted = calls.stream().filter(c -> !c.isDone()).toList();

    assertThat(accepted).hasSizeBetween(20, 64);
    assertThat(failureOf(calls.get(199)))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("queue is full");
    assertThatThrownBy(() -> store.getQuickly(value))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("queue is full");

    CompletableFuture<Void> waiter = inThreads(1, i -> store.push("list", value));
    eventually(() -> assertThat(count("callers.blocked")).isEqualTo(2));
    proxy.release();
    waiter.join();
    assertThat(store.list("list")).hasSize(accepted.size() + 1);
  }

  @Test
  void oneCallMayBeLargerThanTheBound() {
    connect("maxQueuedBytes=64KiB");
    String value = "x".repeat(5 << 20);
    store.set("big", value);

    assertThat(store.get("big")).isEqualTo(value);
  }

  @Test
  void aLoadingOrBusyServerIsWaitedOut() {
    connect(Path.SHARED);
    server.call("CONFIG", "SET", "lua-time-limit", "10");
    CompletableFuture<Void> hog =
        inThreads(
            1,
            i -> {
              try (Redis other = Redis.connect(server.uri() + "?timeout=30s")) {
                assertThatThrownBy(new DeadlineTest_HogImpl(other)::spin)
                    .isInstanceOf(ServerErrorException.class);
              }
            });
    eventually(() -> assertThatThrownBy(() -> store.getQuickly("a")).hasMessageContaining("BUSY"));
    CompletableFuture<Long> write = store.incrementAsync("n");
    // Redis 6.2 has no read-only way to run Lua.
    Throwable unwrapped =
        catchThrowable(
            server.version().startsWith("6.")
                ? () -> store.getQuickly("a")
                : new DeadlineTest_HogImpl(redis)::readQuickly);
    server.call("SCRIPT", "KILL");

    assertThat(unwrapped).hasMessageContainingAll("timed out", "BUSY");
    assertThat(count("connections.dropped.error")).isZero();
    assertThat(write.join()).isEqualTo(1);
    hog.join();
  }

  @RedisRepository
  interface Hog {
    @Script("while true do end")
    void spin();

    @RedisCommand("EVAL_RO 'return 1' 0")
    @CallOptions(timeout = "500ms")
    long readQuickly();
  }
}

package dev.rubric.integration;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rubric.Redis;
import dev.rubric.RedisException;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** What the tests of the call path share. */
public final class Support {
  private Support() {}

  /** Waits until the assertions hold. */
  public static void eventually(ThrowingRunnable assertions) {
    Awaitility.await()
        .atMost(Duration.ofSeconds(30))
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(5))
        .pollInSameThread()
        .ignoreExceptionsInstanceOf(RedisException.class)
        .untilAsserted(assertions);
  }

  /** Returns what a future fails with. */
  public static Throwable failureOf(CompletableFuture<?> future) {
    Throwable thrown = catchThrowable(() -> future.get(30, TimeUnit.SECONDS));
    assertThat(thrown).isInstanceOf(ExecutionException.class);
    return thrown.getCause();
  }

  /** Runs the body in as many threads, each with its number, and fails if any of them does. */
  public static CompletableFuture<Void> inThreads(int threads, IntConsumer body) {
    return CompletableFuture.allOf(
        IntStream.range(0, threads)
            .mapToObj(
                i ->
                    CompletableFuture.runAsync(
                        () -> body.accept(i), run -> new Thread(run).start()))
            .toArray(CompletableFuture<?>[]::new));
  }

  /** Returns how often a server has run a command, such as {@code get}. */
  public static long runs(RedisServer server, String command) {
    String prefix = "cmdstat_" + command + ":calls=";
    return ((String) server.call("INFO", "commandstats"))
        .lines()
        .filter(line -> line.startsWith(prefix))
        .mapToLong(line -> Long.parseLong(line.substring(prefix.length(), line.indexOf(','))))
        .sum();
  }

  /** Interrupts this thread once the server has run the command again. */
  public static CompletableFuture<Void> interruptAfter(RedisServer server, String command) {
    long before = runs(server, command);
    Thread caller = Thread.currentThread();
    return inThreads(
        1,
        i -> {
          eventually(() -> assertThat(runs(server, command)).isGreaterThan(before));
          caller.interrupt();
        });
  }

  /** Makes calls until one goes over a connection that the caller holds alone. */
  public static void warmUp(Redis redis) {
    Store store = new StoreImpl(redis);
    eventually(
        () -> {
          for (int i = 0; i < 50; i++) {
            store.get("warm-up");
          }
          assertThat(redis.stats().get("connections.total")).isGreaterThan(1);
        });
  }
}

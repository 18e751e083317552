package dev.rubric.benchmarks.soak;

import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/**
 * The faults that need no recovery by the servers. They come several times a second from a thread
 * of their own, so they overlap each other and those of the {@link Stage}.
 */
final class Mischief {
  /** The name of the client whose connections suffer. */
  static final String VICTIM = "soak-victim";

  private static final int LONGEST_PAUSE = 300;

  private enum Fault {
    CUT("connections cut", 3),
    HALF_CLOSE("connections half-closed", 3),
    DROP("connection cut after a write, before its reply", 4),
    HOLD_REQUESTS("requests held", 1),
    HOLD_REPLIES("replies held", 1),
    SILENCE("connections silenced for good", 1),
    FLUSH("scripts flushed", 4),
    INTERRUPT("caller interrupted", 5);

    private final String label;
    private final int weight;

    Fault(String label, int weight) {
      this.label = label;
      this.weight = weight;
    }
  }

  private final Stage stage;
  private final Callers callers;
  private final Random random;
  private final Consumer<String> count;
  private final Deck<Fault> deck;
  private final Map<FaultProxy, Long> heldUntil = new HashMap<>();
  private final FutureTask<Boolean> task = new FutureTask<>(this::run, true);
  private volatile boolean stopped;

  Mischief(Stage stage, Callers callers, Random random, Consumer<String> count) {
    this.stage = stage;
    this.callers = callers;
    this.random = random;
    this.count = count;
    deck =
        new Deck<>(
            Stream.of(Fault.values())
                .flatMap(fault -> Collections.nCopies(fault.weight, fault).stream())
                .toList(),
            random);
    Thread thread = new Thread(task, "mischief");
    thread.setDaemon(true);
    thread.start();
  }

  boolean hasDoneAll() {
    return deck.hasDealtAll() || task.isDone();
  }

  /** Returns when nothing is held any more. */
  void stop() throws InterruptedException {
    stopped = true;
    try {
      task.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException("A fault could not be injected.", e);
    }
  }

  private void run() {
    while (!stopped) {
      Clock.pause(random.nextInt(LONGEST_PAUSE));
      release(Clock.now());
      Fault fault = deck.next();
      RedisServer server = stage.anyPrimary(random);
      if (inject(fault, server)) {
        count.accept(fault.label);
      }
    }
    release(Long.MAX_VALUE);
  }

  /** Returns false if there was nothing to hit. */
  private boolean inject(Fault fault, RedisServer server) {
    FaultProxy proxy = server.proxy();
    boolean alive = server.isRunning();
    switch (fault) {
      case CUT -> proxy.cut();
      case HALF_CLOSE -> proxy.halfClose();
      case DROP -> proxy.dropReplyTo(random.nextBoolean() ? "XADD" : "EXEC");
      case HOLD_REQUESTS -> hold(proxy, proxy::holdRequests);
      case HOLD_REPLIES -> hold(proxy, proxy::holdReplies);
      case SILENCE -> proxy.silence();
      case FLUSH -> alive = alive && flushScripts(server);
      case INTERRUPT -> callers.interruptOne(random);
    }
    return alive || fault == Fault.INTERRUPT;
  }

  /** Some holds outlast a call's deadline, and a few the cache's bound. */
  private void hold(FaultProxy proxy, Runnable start) {
    start.run();
    heldUntil.put(proxy, Clock.now() + random.nextInt(random.nextInt(5) == 0 ? 1_500 : 500));
  }

  private void release(long now) {
    heldUntil.forEach(
        (proxy, until) -> {
          if (until <= now) {
            proxy.release();
          }
        });
    heldUntil.values().removeIf(until -> until <= now);
  }

  private static boolean flushScripts(RedisServer server) {
    try (Jedis jedis = new Jedis(server.host(), server.port(), LONGEST_PAUSE)) {
      jedis.scriptFlush();
      return true;
    } catch (JedisException killedOrFrozenMeanwhile) {
      return false;
    }
  }
}

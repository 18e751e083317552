package dev.rubric.integration.cache;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.RedisException;
import dev.rubric.integration.ProxiedTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Counters only rise, so a read is stale if it is below a count that was acknowledged long enough
 * ago.
 */
class CoherenceTest extends ProxiedTest {
  private static final long SEED = Long.getLong("seed", 1);
  private static final int KEYS = 16;
  private static final long OPERATIONS = 1_000_000;
  private static final int FAULTS = 12;
  private static final long BOUND_NANOS = Duration.ofSeconds(1).toNanos();

  private final List<NavigableMap<Long, Long>> outsideWrites =
      Stream.<NavigableMap<Long, Long>>generate(ConcurrentSkipListMap::new).limit(KEYS).toList();
  private final AtomicLongArray ownWrites = new AtomicLongArray(KEYS);
  private final LongAdder operations = new LongAdder();
  private volatile boolean done;

  @Test
  void noReadIsStalePastTheBoundOrMissesAnOwnWrite() {
    connect("timeout=400ms");
    Catalog catalog = new CatalogImpl(redis);
    CompletableFuture<Void> outside = inThreads(1, i -> writeFromOutside(new Random(SEED)));
    CompletableFuture<Void> callers =
        inThreads(6, i -> call(catalog, i % 2 == 0, new Random(SEED + 1 + i)));
    try {
      Random random = new Random(SEED - 1);
      for (int fault = 0;
          (fault < FAULTS || operations.sum() < OPERATIONS) && !callers.isDone();
          fault++) {
        long target = count("cache.hits") + OPERATIONS / FAULTS;
        eventually(() -> assertThat(callers.isDone() || count("cache.hits") > target).isTrue());
        inject(fault % 4, random);
      }
    } finally {
      done = true;
      proxy.release();
      outside.join();
    }
    callers.join();
    assertThat(count("cache.invalidations")).isGreaterThan(100);
  }

  private void inject(int kind, Random random) {
    switch (kind) {
      case 0 -> proxy.cut();
      case 1 -> killOneConnection(random);
      case 2 -> holdFor(Duration.ofMillis(random.nextInt(100)));
      default -> holdFor(Duration.ofMillis(1_100 + random.nextInt(200)));
    }
  }

  private void killOneConnection(Random random) {
    List<String> clients =
        ((String) server.call("CLIENT", "LIST"))
            .lines()
            .filter(line -> line.contains("flags=t"))
            .toList();
    if (!clients.isEmpty()) {
      String line = clients.get(random.nextInt(clients.size()));
      server.call("CLIENT", "KILL", "ID", line.substring("id=".length(), line.indexOf(' ')));
    }
  }

  private void holdFor(Duration time) {
    proxy.holdReplies();
    long end = System.nanoTime() + time.toNanos();
    eventually(() -> assertThat(System.nanoTime() - end).isPositive());
    proxy.release();
  }

  private void writeFromOutside(Random random) {
    while (!done) {
      int key = random.nextInt(KEYS);
      long count = (Long) server.call("INCR", "n:" + key);
      outsideWrites.get(key).put(System.nanoTime(), count);
    }
  }

  /** Only some callers write, so that the others keep hitting while replies are held. */
  private void call(Catalog catalog, boolean writes, Random random) {
    int ownKey = random.nextInt(KEYS);

    while (!done) {
      int key = writes ? random.nextInt(KEYS / 2) : KEYS / 2 + ownKey / 2;
      try {
        if (writes && random.nextInt(50) == 0) {
          ownWrites.accumulateAndGet(key, store.increment("n:" + key), Math::max);
        }
        long own = ownWrites.get(key);
        Map.Entry<Long, Long> old =
            outsideWrites.get(key).floorEntry(System.nanoTime() - BOUND_NANOS);
        String text =
            random.nextBoolean() ? catalog.get("n:" + key) : catalog.getAsync("n:" + key).join();
        long read = text == null ? 0 : Long.parseLong(text);
        if (read < own || (old != null && read < old.getValue())) {
          throw new AssertionError("read " + read + " after own " + own + " and outside " + old);
        }
        operations.increment();
      } catch (RedisException | CompletionException e) {
        // A failed call is no stale one.
      }
    }
  }
}

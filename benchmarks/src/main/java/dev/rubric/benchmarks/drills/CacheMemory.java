package dev.rubric.benchmarks.drills;

import dev.rubric.Redis;
import dev.rubric.testing.RedisServer;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** Reads far more keys than the near cache holds, and weighs the heap. */
final class CacheMemory {
  private static final int BATCH = 500;
  private static final double MIB = 1 << 20;

  /** The default of maxCacheBytes in a heap as small as this drill's. */
  private static final long BOUND = Runtime.getRuntime().maxMemory() / 16;

  /** {@code store} is Lua that writes {@code key} for {@code id}. */
  private record Shape(
      String name,
      String store,
      BiFunction<Shelf, Integer, CompletableFuture<?>> read,
      IntFunction<Optional<?>> expected) {}

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(
              "Strings",
              "redis.call('SET', key, 'value-' .. id)",
              Shelf::text,
              id -> Optional.of("value-" + id)),
          new Shape("Nil", "", Shelf::text, id -> Optional.empty()),
          new Shape(
              "Records",
              "local v = 'value-' .. id; redis.call('HSET', key, 'a', v, 'b', v, 'c', v, 'd', v,"
                  + " 'e', v, 'f', v, 'g', v, 'h', v, 'i', id, 'j', id)",
              Shelf::item,
              id -> Optional.of(item(id))));

  private final RedisServer server;
  private final Shelf shelf;
  private final Shape shape;
  private int keys;
  private long wrong;

  private CacheMemory(RedisServer server, Redis redis, Shape shape) {
    this.server = server;
    this.shelf = new ShelfImpl(redis);
    this.shape = shape;
  }

  static void run(Report report) {
    report.measure("maxCacheBytes (MiB)", BOUND / MIB);
    for (Shape shape : SHAPES) {
      try (RedisServer server = RedisServer.start();
          Redis redis = Redis.connect(server.uri())) {
        new CacheMemory(server, redis, shape).weigh(redis, report.section(shape.name()));
      }
    }
  }

  private void weigh(Redis redis, Report report) {
    // The first read loads classes and opens connections, which are no part of the cache.
    readUpTo(1);
    long empty = heapAfterGc();
    while (redis.stats().get("cache.evictions") == 0) {
      readUpTo(keys + BATCH);
    }
    int fit = keys - (int) redis.stats().get("cache.evictions");
    long full = heapAfterGc() - empty;
    readUpTo(10 * fit);
    long tenfold = heapAfterGc() - empty;
    readUpTo(20 * fit);
    long twentyfold = heapAfterGc() - empty;

    report.count("keys that fit", fit);
    report.count("evictions", redis.stats().get("cache.evictions"));
    report.measure("heap growth when full (MiB)", full / MIB);
    report.measure("after 10 times as many keys (MiB)", tenfold / MIB);
    report.measure("after 20 times as many keys (MiB)", twentyfold / MIB);
    report.measure("share of the bound (%)", 100.0 * twentyfold / BOUND);
    report.require("over the bound", Math.max(tenfold, twentyfold) <= BOUND);
    // Weighings of a full cache differ by up to 5% of the bound, either way.
    report.require("still growing, by over 10% of the bound", twentyfold - tenfold <= BOUND / 10);
    report.violations("wrong results", wrong);
  }

  private void readUpTo(int total) {
    while (keys < total) {
      int first = keys;
      keys = Math.min(total, first + BATCH);
      String lua = "for id = %s, %s do local key = 'item:' .. id; %s end";
      server.call("EVAL", lua.formatted(first, keys - 1, shape.store()), "0");
      List<CompletableFuture<?>> reads = new ArrayList<>();
      for (int id = first; id < keys; id++) {
        reads.add(shape.read().apply(shelf, id));
      }
      for (int id = first; id < keys; id++) {
        wrong += shape.expected().apply(id).equals(reads.get(id - first).join()) ? 0 : 1;
      }
    }
  }

  private static Shelf.Item item(int id) {
    String v = "value-" + id;
    return new Shelf.Item(v, v, v, v, v, v, v, v, id, id);
  }

  private static long heapAfterGc() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}

package dev.rubric.internal.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.stats.Counter;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The entries, loading and loaded, and their index by Redis key. Thread-safe, and never blocks.
 *
 * <p>Invariants: a live entry is in the index under each of its keys. Whoever adds an entry
 * anywhere looks at {@code dead} afterwards, and whoever kills one sets {@code dead} first, so
 * nothing of a dead entry stays behind. A set in the index changes only inside the map's own
 * compute.
 */
final class Store {
  private final Environment environment;
  private final Cache<Key, Entry> loaded;
  private final Map<Key, Entry> loading = new ConcurrentHashMap<>();
  private final Map<RedisKey, Set<Entry>> index = new ConcurrentHashMap<>();
  private final AtomicInteger epoch = new AtomicInteger();
  private final AtomicBoolean sweepDue = new AtomicBoolean();

  Store(Environment environment) {
    this.environment = environment;
    loaded =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(environment.settings().calls().maxCacheBytes())
            .weigher((Key key, Entry entry) -> (int) Math.min(entry.bytes, Integer.MAX_VALUE))
            .evictionListener(this::evicted)
            .build();
  }

  int epoch() {
    return epoch.get();
  }

  /** Returns the entry if it may be served. */
  @Nullable Entry find(Key key) {
    Entry entry = loaded.getIfPresent(key);
    return entry != null && entry.isGood(System.nanoTime(), epoch.get()) ? entry : null;
  }

  /** Returns a load to share, or one that has only just ended, or else registers the new one. */
  Entry begin(Entry fresh) {
    Entry[] chosen = {fresh};
    loading.compute(
        fresh.key,
        (key, old) -> {
          Entry other = old != null && canShare(old, fresh) ? old : find(key);
          chosen[0] = other == null ? fresh : other;
          return other == null ? fresh : old;
        });
    if (chosen[0] == fresh) {
      for (RedisKey redisKey : fresh.redisKeys) {
        index.merge(redisKey, Set.of(fresh), Store::union);
      }
      if (fresh.dead) {
        unindex(fresh);
      }
    }
    return chosen[0];
  }

  void keep(Entry entry) {
    Entry replaced = loaded.asMap().put(entry.key, entry);
    loading.remove(entry.key, entry);
    if (replaced != null) {
      kill(replaced);
    }
    if (entry.dead) {
      kill(entry);
    }
  }

  void kill(Entry entry) {
    entry.dead = true;
    loading.remove(entry.key, entry);
    loaded.asMap().remove(entry.key, entry);
    unindex(entry);
  }

  /** The entries stay in the index until they are dead, so a second caller cannot return early. */
  void invalidate(RedisKey key) {
    if (!index.containsKey(key)) {
      return;
    }
    Set<Entry> killed = new HashSet<>();
    index.computeIfPresent(
        key,
        (same, entries) -> {
          entries.forEach(entry -> entry.dead = true);
          killed.addAll(entries);
          return null;
        });
    killed.forEach(this::kill);
    environment.counters().add(Counter.CACHE_INVALIDATIONS, killed.size());
  }

  void invalidateAll() {
    epoch.incrementAndGet();
    sweepSoon();
  }

  /** Frees the memory of entries that can no longer be served. */
  void sweepSoon() {
    if (sweepDue.compareAndSet(false, true)) {
      environment.threads().start(this::sweep);
    }
  }

  private void sweep() {
    sweepDue.set(false);
    for (Entry entry : loaded.asMap().values()) {
      if (!entry.isGood(System.nanoTime(), epoch.get())) {
        kill(entry);
      }
    }
  }

  private boolean canShare(Entry old, Entry fresh) {
    return !old.dead
        && old.epoch == fresh.epoch
        && fresh.start - old.start < Tracker.STALENESS_NANOS;
  }

  private void evicted(@Nullable Key key, @Nullable Entry entry, RemovalCause cause) {
    if (entry != null) {
      entry.dead = true;
      unindex(entry);
      environment.counters().add(Counter.CACHE_EVICTIONS);
    }
  }

  private void unindex(Entry entry) {
    for (RedisKey redisKey : entry.redisKeys) {
      index.computeIfPresent(redisKey, (same, entries) -> without(entries, entry));
    }
  }

  /** Most keys have one entry, whose set stays a small immutable one. */
  private static Set<Entry> union(Set<Entry> entries, Set<Entry> more) {
    Set<Entry> all = entries instanceof HashSet ? entries : new HashSet<>(entries);
    all.addAll(more);
    return all;
  }

  private static @Nullable Set<Entry> without(Set<Entry> entries, Entry entry) {
    if (entries.size() == 1) {
      return entries.contains(entry) ? null : entries;
    }
    entries.remove(entry);
    // A hash set never gives its table back.
    return entries.size() == 1 ? Set.copyOf(entries) : entries;
  }
}

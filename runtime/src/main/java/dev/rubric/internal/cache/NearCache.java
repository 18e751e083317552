package dev.rubric.internal.cache;

import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Leases;
import dev.rubric.internal.call.WriteObserver;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.stats.Counters;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The first step of the call path, for methods that are cached. Thread-safe. */
public final class NearCache implements WriteObserver {
  private final Dispatcher dispatcher;
  private final Leases leases;
  private final Counters counters;
  private final Store store;
  private final Trackers trackers;
  private final OwnWrites ownWrites;

  private NearCache(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    leases = dispatcher.leases();
    counters = dispatcher.environment().counters();
    store = new Store(dispatcher.environment());
    trackers = new Trackers(dispatcher.environment(), store);
    ownWrites = new OwnWrites(store);
  }

  /** Returns a client's cache, which is made when it is first needed. */
  public static NearCache of(Dispatcher dispatcher) {
    return (NearCache) dispatcher.writes().observer(() -> new NearCache(dispatcher));
  }

  /**
   * Returns the entry that answers a call. What is read after a WATCH must come from the server.
   */
  public @Nullable Entry find(Key key) {
    Entry entry = leases.current() == null ? store.find(key) : null;
    if (entry != null) {
      counters.add(Counter.CACHE_HITS);
    }
    return entry;
  }

  /** Makes the read, or waits for the same one by another caller. */
  public <T extends @Nullable Object> T load(CachedRead<T> read) {
    return miss(read).await();
  }

  /** The same, without waiting. */
  public <T extends @Nullable Object> CompletableFuture<T> loadAsync(CachedRead<T> read) {
    return miss(read).start();
  }

  @Override
  public void writeStarts(Job job) {
    ownWrites.starts(job);
  }

  @Override
  public void writeEnded(Job job, boolean started) {
    ownWrites.ended(job, started);
  }

  private <T extends @Nullable Object> Miss<T> miss(CachedRead<T> read) {
    counters.add(Counter.CACHE_MISSES);
    Entry fresh = new Entry(read.key(), read.job().commands().get(0), store.epoch());
    boolean cacheable =
        leases.current() == null
            && dispatcher.isDiscovered()
            && trackers.isUsable()
            && !fresh.redisKeys.isEmpty();
    Entry entry = cacheable ? store.begin(fresh) : null;
    if (entry == fresh && ownWrites.anyUnderWay(fresh.redisKeys)) {
      store.kill(fresh);
      fresh.share(null);
      entry = null;
    }
    Load load = entry == fresh ? new Load(dispatcher, trackers, read.job()) : null;
    return new Miss<>(dispatcher, store, trackers, read, fresh.start, entry, load);
  }
}

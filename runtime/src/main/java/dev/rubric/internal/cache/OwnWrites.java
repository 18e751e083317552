package dev.rubric.internal.cache;

import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Makes reads see this client's own writes, which the server announces too late for that. A write
 * kills the entries of its keys when it starts, and none is made until it has ended.
 *
 * <p>Invariant: a write counts itself and then looks in the index; a load enters the index and then
 * looks at the counts. So one of the two sees the other. Keys share counts by their hash, which at
 * worst leaves a read uncached.
 */
final class OwnWrites {
  private static final int STRIPES = 1 << 14;

  private final Store store;
  private final AtomicIntegerArray byKey = new AtomicIntegerArray(STRIPES);
  private final AtomicInteger flushes = new AtomicInteger();

  OwnWrites(Store store) {
    this.store = store;
  }

  boolean anyUnderWay(List<RedisKey> keys) {
    for (RedisKey key : keys) {
      if (byKey.get(stripe(key)) > 0) {
        return true;
      }
    }
    return flushes.get() > 0;
  }

  void starts(Job job) {
    apply(job, 1, true);
  }

  void ended(Job job, boolean started) {
    apply(job, started ? -1 : 0, !started);
  }

  private void apply(Job job, int change, boolean invalidate) {
    for (Command command : job.commands()) {
      for (int i = 0; i < command.keyCount(); i++) {
        RedisKey key = new RedisKey(command.word(command.keyIndex(i)));
        byKey.addAndGet(stripe(key), change);
        if (invalidate) {
          store.invalidate(key);
        }
      }
      if (command.keyCount() == 0 && changesEveryKey(command)) {
        flushes.addAndGet(change);
        if (invalidate) {
          store.invalidateAll();
        }
      }
    }
  }

  private static boolean changesEveryKey(Command command) {
    return command.script() == null
        && List.of("FLUSHALL", "FLUSHDB", "SWAPDB").contains(command.keyword(0));
  }

  private static int stripe(RedisKey key) {
    int hash = key.hashCode();
    return (hash ^ (hash >>> 14)) & (STRIPES - 1);
  }
}

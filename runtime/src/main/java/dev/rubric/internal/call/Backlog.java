package dev.rubric.internal.call;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the bytes of unfinished calls. Half of the bound is shared out among the shards' accounts
 * and the other half is common, so a shard that hangs cannot take the room of the others. An empty
 * account takes a call of any size, or a large one could never be made.
 */
final class Backlog {
  private final long half;
  private final AtomicLong common = new AtomicLong();
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition room = lock.newCondition();
  private volatile boolean wanted;

  Backlog(long bound) {
    half = bound / 2;
  }

  /** Returns the account that was charged, or null if there is no room. */
  @Nullable AtomicLong tryCharge(AtomicLong own, int shards, long bytes) {
    if (tryAdd(own, bytes, half / shards, true)) {
      return own;
    }
    return tryAdd(common, bytes, half, false) ? common : null;
  }

  /** The same, but waits for room until the deadline. */
  @Nullable AtomicLong charge(AtomicLong own, int shards, long bytes, long deadline)
      throws InterruptedException {
    lock.lockInterruptibly();
    try {
      while (true) {
        wanted = true;
        AtomicLong charged = tryCharge(own, shards, bytes);
        if (charged != null || !room.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
          return charged;
        }
      }
    } finally {
      lock.unlock();
    }
  }

  void refund(AtomicLong account, long bytes) {
    account.addAndGet(-bytes);
    if (wanted) {
      lock.lock();
      try {
        wanted = false;
        room.signalAll();
      } finally {
        lock.unlock();
      }
    }
  }

  private static boolean tryAdd(AtomicLong account, long bytes, long limit, boolean anyIfEmpty) {
    while (true) {
      long used = account.get();
      if (used + bytes > limit && !(anyIfEmpty && used == 0)) {
        return false;
      }
      if (account.compareAndSet(used, used + bytes)) {
        return true;
      }
    }
  }
}

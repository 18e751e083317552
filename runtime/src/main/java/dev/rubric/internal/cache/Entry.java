package dev.rubric.internal.cache;

import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.wire.Pulse;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One load and then its result. It exists, and can be killed, from before the read is sent, so an
 * invalidation that overtakes the reply is not lost. A dead entry never comes back.
 */
public final class Entry {
  /** About what the JVM spends on an entry, on each key in the index, and on a decoded element. */
  private static final int ENTRY_BYTES = 250;

  private static final int INDEX_BYTES = 130;
  private static final int ELEMENT_BYTES = 90;

  final Key key;
  final List<RedisKey> redisKeys;
  final long start = System.nanoTime();
  final int epoch;

  /** For callers who share the load. Null as a result means that each must make its own call. */
  volatile @Nullable CompletableFuture<@Nullable Outcome> load = new CompletableFuture<>();

  volatile boolean dead;

  /** The rest is set once, before the entry is stored. */
  @Nullable Object value;

  long expiresAt;
  long bytes;
  @Nullable Source source;

  /** Where a reply came from. A call that was split has several, in a chain. */
  record Source(Tracker tracker, Pulse reader, @Nullable Source next) {
    boolean isTrusted(long now) {
      return tracker.vouchesFor(reader, now) && (next == null || next.isTrusted(now));
    }

    boolean includes(Source other) {
      return (tracker == other.tracker && reader == other.reader)
          || (next != null && next.includes(other));
    }
  }

  Entry(Key key, Command read, int epoch) {
    this.key = key;
    this.epoch = epoch;
    RedisKey[] keys = new RedisKey[read.keyCount()];
    Arrays.setAll(keys, i -> new RedisKey(read.word(read.keyIndex(i))));
    redisKeys = List.of(keys);
    // The arguments are kept twice at most: in the key, and in the index.
    bytes = ENTRY_BYTES + (long) INDEX_BYTES * keys.length + 2 * read.bytes();
  }

  void fill(@Nullable Object kept, Outcome.Answer answer, Source from, long lifeNanos) {
    value = kept;
    source = from;
    expiresAt = start + Math.min(lifeNanos, Job.FOR_EVER);
    bytes += bytesOf(answer.replies());
  }

  /** Ends the load for those who share it. */
  void share(@Nullable Outcome outcome) {
    CompletableFuture<@Nullable Outcome> shared = load;
    load = null;
    if (shared != null) {
      shared.complete(outcome);
    }
  }

  /** Returns what was given to be kept. */
  public @Nullable Object value() {
    return value;
  }

  boolean isGood(long now, int currentEpoch) {
    return !dead
        && epoch == currentEpoch
        && now - expiresAt < 0
        && source != null
        && source.isTrusted(now);
  }

  /** A string takes two bytes for each character once any of them is beyond Latin-1. */
  private static long bytesOf(List<Reply> replies) {
    long bytes = (long) ELEMENT_BYTES * replies.size();
    for (Reply reply : replies) {
      if (reply instanceof Reply.Bulk bulk) {
        bytes += 2L * bulk.bytes().length;
      } else if (reply instanceof Reply.Array array) {
        bytes += bytesOf(array.elements());
      } else if (reply instanceof Reply.Members set) {
        bytes += bytesOf(set.elements());
      } else if (reply instanceof Reply.Pairs map) {
        bytes += bytesOf(map.keysAndValues());
      }
    }
    return bytes;
  }
}

package dev.rubric.examples.cacheaction;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the cache keeps its bytes. Tenants, JSON and encryption are no concern of a store. */
interface Store extends AutoCloseable {
  /** Which store to open. */
  record Address(String host, @Nullable String auth) {
    @Override
    public String toString() {
      return "Address[hidden]";
    }
  }

  /** What a key holds. */
  sealed interface Entry {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Whole(byte[] bytes) implements Entry {}

  /** Never written empty, but read so if none of the fields asked for exists. */
  record Fields(Map<String, byte[]> byName) implements Entry {}

  sealed interface Operation {}

  /** Reads these fields, or all if none is named. A {@link Whole} is read in any case. */
  record Read(String key, List<String> fields) implements Operation {}

  /** Replaces whatever the key holds, and its expiry, in one step. */
  record Write(String key, Entry entry, @Nullable Duration ttl) implements Operation {}

  /** What became of one operation. */
  interface Outcome {
    /**
     * Returns what a read found. A write finds nothing.
     *
     * @throws CacheException if this operation failed
     */
    Optional<Entry> get();
  }

  /**
   * Runs the operations, those on one key in their order, and returns an outcome for each.
   *
   * @throws CacheException if the store did not answer
   */
  List<Outcome> run(List<Operation> operations);

  @Override
  void close();
}

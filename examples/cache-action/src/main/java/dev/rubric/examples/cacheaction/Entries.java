package dev.rubric.examples.cacheaction;

import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The commands of {@link RedisStore}. */
@RedisRepository(cluster = true)
interface Entries {
  /** A string, or else the fields of a hash. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Found(byte @Nullable [] string, Map<String, byte[]> hash) {}

  @Script(file = "read.lua", keys = "<key>", args = "<fields...>")
  Optional<Found> read(String key, List<String> fields);

  @RedisCommand("SET <key> <value> [ EX <ttl> ]")
  void writeString(String key, byte[] value, @Nullable Duration ttl);

  @RedisCommand({"DEL <key>", "HSET <key> <fields...>"})
  void writeHash(String key, Map<String, byte[]> fields);

  @RedisCommand({"DEL <key>", "HSET <key> <fields...>", "EXPIRE <key> <ttl>"})
  void writeExpiringHash(String key, Map<String, byte[]> fields, Duration ttl);
}

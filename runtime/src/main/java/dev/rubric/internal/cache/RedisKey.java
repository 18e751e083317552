package dev.rubric.internal.cache;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A key on the server. It is comparable so that keys chosen to collide do not slow the index. */
final class RedisKey implements Comparable<RedisKey> {
  private final byte[] bytes;
  private final int hash;

  RedisKey(byte[] bytes) {
    this.bytes = bytes;
    hash = Arrays.hashCode(bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RedisKey key && Arrays.equals(bytes, key.bytes);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public int compareTo(RedisKey other) {
    return Arrays.compare(bytes, other.bytes);
  }
}

package dev.rubric;

/**
 * A Lua script that is known only at run time. It goes as EVALSHA, and as EVAL to a server that
 * lacks it. Immutable and thread-safe: make it once.
 *
 * <pre>{@code
 * RedisScript take = redis.script("take.lua", lua);
 * long left = take.call().key("stock:" + sku).arg(count).execute().asLong();
 * }</pre>
 *
 * <p>Only Rubric implements this interface.
 */
public interface RedisScript {
  /** Starts a call. Its keys become KEYS and its arguments ARGV, each in the order given. */
  CommandCall call();

  /**
   * Returns this script as a read, which is resent after a lost reply and may run on a replica. The
   * server then refuses any write that it tries. This needs Redis 7.0 or Valkey.
   */
  RedisScript readOnly();

  /**
   * Loads the script on every primary now, and returns it. No call needs this.
   *
   * @throws ServerErrorException if the Lua does not compile
   */
  RedisScript preload();
}

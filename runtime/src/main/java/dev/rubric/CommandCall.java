package dev.rubric;

import dev.rubric.annotations.ReadFrom;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A command or script call that is put together at run time. It is routed, resent and reported as a
 * repository's call is. Each value becomes exactly one argument, and is encoded when it is given.
 *
 * <p>Each method changes this object, so it is not thread-safe. It may be executed more than once.
 * A command that would corrupt a shared connection, such as SELECT or MULTI, is refused with an
 * {@link IllegalArgumentException} before anything is sent.
 *
 * <p>Only Rubric implements this interface.
 */
public interface CommandCall {
  /**
   * Adds a key, of any type that {@link #arg(Object)} takes. It differs from an argument only for a
   * script and for a command that Rubric does not know; the keys of the others are found anyway.
   */
  CommandCall key(Object key);

  /** Adds each element as a key. */
  CommandCall keys(Iterable<?> keys);

  /**
   * Adds a {@code String}, {@code byte[]}, boolean, number, enum, {@code UUID} or {@code java.time}
   * value, in the same bytes as a repository would.
   *
   * @throws IllegalArgumentException for any other type, and for a value that cannot be stored
   */
  CommandCall arg(Object value);

  /**
   * Adds a positive time as a whole number, rounded up.
   *
   * @param unit {@code SECONDS} or {@code MILLISECONDS}
   */
  CommandCall arg(Duration time, TimeUnit unit);

  /**
   * Adds the time since 1970 as a whole number, rounded down.
   *
   * @param unit {@code SECONDS} or {@code MILLISECONDS}
   */
  CommandCall arg(Instant time, TimeUnit unit);

  /** Adds each element as an argument. */
  CommandCall args(Iterable<?> values);

  /** Replaces the client's deadline. A blocking command's block time is added to it. */
  CommandCall timeout(Duration timeout);

  /** Replaces the client's limit on resends after connection failures. */
  CommandCall retries(int retries);

  /** Replaces the client's choice of servers for a read. A write ignores it. */
  CommandCall readFrom(ReadFrom readFrom);

  /**
   * Lets this write be sent again after a lost reply. The reply may then be that of a second run.
   * It is refused for a command that never bears a second run, such as INCR.
   */
  CommandCall idempotent();

  /**
   * Sends the call to one of {@link Redis#servers()}, and to no other. Such a call cannot be queued
   * or be part of an optimistic transaction.
   */
  CommandCall server(String address);

  /**
   * Makes the call and waits for its reply.
   *
   * @throws RedisException if it fails, as it does if the whole reply is an error
   */
  Reply execute();

  /** Starts the call. */
  CompletableFuture<Reply> executeAsync();

  /** Adds the call to a pipeline or a transaction. */
  Pending<Reply> queue(CallQueue queue);
}

package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Serves this read from the near cache, which the server tells when a key changes. It is a compile
 * error where that cannot keep the result right: on a write, on several commands, and on a read
 * that blocks, has no key, or varies by itself as TTL and SRANDMEMBER do.
 *
 * <pre>{@code
 * @Cached(ttl = "30s")
 * @RedisCommand("HGETALL user:<id>")
 * Optional<User> find(long id);
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Cached {
  /**
   * The longest that a reply is kept: a whole number and one of {@code ms}, {@code s}, {@code m}
   * and {@code h}, such as {@code 30s}.
   */
  String ttl();
}

package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Implements a method with a Redis command.
 *
 * <pre>{@code
 * @RedisCommand("SET session:<id> <token> [ PX <ttl> ]")
 * void open(long id, String token, Optional<Duration> ttl);
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface RedisCommand {
  /**
   * The command's template. It is split into words at compile time, so a value never becomes two
   * arguments. Several commands run as one transaction, and return nothing, the last reply, or a
   * record with a component for each.
   */
  String[] value();

  /**
   * Whether several commands run between MULTI and EXEC. If not, they go as a pipeline on one
   * connection, and an MSET may be split across cluster slots.
   */
  boolean atomic() default true;

  /**
   * Whether a command that Rubric does not know is sent as written. It counts as a write, and its
   * first argument as its key.
   */
  boolean unchecked() default false;
}

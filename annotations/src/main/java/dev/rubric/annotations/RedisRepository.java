package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates an implementation of this interface, inherited methods included. {@code Scores} gives
 * {@code ScoresImpl} in the same package, and a nested {@code Game.Scores} gives {@code
 * Game_ScoresImpl}. Its constructor takes a {@code Redis} and then the {@link Bound} values. It is
 * thread-safe. Default and static methods are left alone.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface RedisRepository {
  /** Whether keys that may lie in different cluster slots are a compile error. */
  boolean cluster() default false;
}

package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Replaces the client's settings for some calls. Each setting is taken from the method, else from
 * the interface that declares it, else from the repository, else from the client.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface CallOptions {
  /**
   * The deadline of a whole call with its retries: a whole number and one of {@code ms}, {@code s},
   * {@code m} and {@code h}, such as {@code 250ms}.
   */
  String timeout() default "";

  /** The most resends after connection failures. */
  int retries() default -1;

  /** Which servers may answer a read. */
  ReadFrom readFrom() default ReadFrom.INHERIT;
}

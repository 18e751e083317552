package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a parameter, a method's result or a record component through a {@code Codec} that the
 * repository gets from a {@link Bound} method. On a spread, and on a reply of many values, it
 * applies to each element or map value.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Encoded {
  /** The name of the method that returns the codec. */
  String value();

  /**
   * Whether a script's result, or any other whose shape is unknown, is a list of encoded values and
   * not one encoded list.
   */
  boolean each() default false;
}

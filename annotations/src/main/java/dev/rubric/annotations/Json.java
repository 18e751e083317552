package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a parameter, a method's result or a record component as JSON, with Jackson 3: by the
 * repository's {@link Bound} {@code ObjectMapper} if it has one, and otherwise with fixed settings.
 * On a spread, and on a reply of many values, it applies to each element or map value.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Json {
  /**
   * Whether a script's result, or any other whose shape is unknown, is a list of encoded values and
   * not one encoded list.
   */
  boolean each() default false;
}

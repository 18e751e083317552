package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Implements a method with a Lua script, given either as {@link #value} or as {@link #file}.
 *
 * <pre>{@code
 * @Script(file = "extend.lua", keys = "lock:<name>", args = "<token> <ttl:ms>")
 * boolean extend(String name, String token, Duration ttl);
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Script {
  /** The script's text. */
  String value() default "";

  /**
   * The script's files, joined in order. Each is a classpath resource, named relative to the
   * package of the interface that declares the method, or from the root with a leading {@code /}.
   */
  String[] file() default {};

  /** The template of {@code KEYS}. Several are joined in order. */
  String[] keys() default {};

  /** The template of {@code ARGV}. Several are joined in order. */
  String[] args() default {};
}

package dev.rubric.testing.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a field that is set anew before each {@link RedisTest test}. A parameter needs it only to
 * give bound values, to get the URI, or beside another annotation. The type is one of:
 *
 * <ul>
 *   <li>{@code Redis}, a repository's interface, or its generated class;
 *   <li>{@code MockRedis}, under {@link Backend#MOCK};
 *   <li>{@code RedisServer}, {@code SentinelDeployment} or {@code ClusterDeployment}, under the
 *       backend of that kind;
 *   <li>{@code String}, for the server's URI.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.PARAMETER})
@ExtendWith(RedisExtension.class)
public @interface Injected {
  /**
   * A repository's bound values, in the order of its constructor. They are converted like the
   * arguments of a parameterized test: {@code "PT5M"} gives a {@code Duration}.
   */
  String[] bound() default {};
}

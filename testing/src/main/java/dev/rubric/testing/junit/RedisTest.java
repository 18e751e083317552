package dev.rubric.testing.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test an empty server that no other test uses meanwhile, and a client for it. Test,
 * {@code BeforeEach} and {@code AfterEach} methods may take as parameters all that can be {@link
 * Injected}.
 *
 * <pre>
 * &#64;RedisTest
 * class ScoresTest {
 *   &#64;Test
 *   void startsEmpty(Scores scores) {
 *     assertEquals(List.of(), scores.top("chess", 9));
 *   }
 * }
 * </pre>
 *
 * <p>The nearest one counts: the method's, else its class's, else an enclosing class's.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(RedisExtension.class)
public @interface RedisTest {
  /** What the client talks to. */
  Backend value() default Backend.IN_JVM;

  /** The client's settings, as in the query of a URI: {@code "retries=0&timeout=250ms"}. */
  String settings() default "";
}

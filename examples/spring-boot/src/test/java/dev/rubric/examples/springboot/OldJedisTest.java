package dev.rubric.examples.springboot;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Redis;
import dev.rubric.annotations.ReadFrom;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;

class OldJedisTest {
  @Test
  void theJedisOfAnOlderSpringBootIsRefusedByName(@TempDir Path empty) throws Exception {
    URL oldJedis = Path.of("target/dependency/old-jedis.jar").toUri().toURL();
    URL[] jars = {oldJedis, jarOf(Redis.class), jarOf(ReadFrom.class), jarOf(Logger.class)};

    try (var loader = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
      Method connect = loader.loadClass(Redis.class.getName()).getMethod("connect", String.class);
      String uri = "unix://" + empty.resolve("s").toUri().getRawPath() + "?lazy=true";

      assertThatThrownBy(() -> connect.invoke(null, uri))
          .cause()
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContainingAll("needs Jedis 8", "Spring Boot", "jedis.version");
    }
  }

  private static URL jarOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}

package dev.rubric.examples.springboot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.testing.RedisServer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;

class OldJedisTest {
  /** Is loaded beside the old Jedis. */
  public static final class RoundTrip implements UnaryOperator<String> {
    @Override
    public String apply(String uri) {
      try (Redis redis = Redis.connect(uri)) {
        redis.command("SET").key("k").arg("stored").execute();
        return redis.command("GET").key("k").execute().asString();
      }
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void runsOnTheJedisOfAnOlderSpringBoot() throws Exception {
    URL[] jars = {
      Path.of("target/dependency/old-jedis.jar").toUri().toURL(),
      jarOf(Redis.class),
      jarOf(ReadFrom.class),
      jarOf(Logger.class),
      jarOf(RoundTrip.class)
    };

    try (var server = RedisServer.start("--requirepass", "secret");
        var loader = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
      Object roundTrip = loader.loadClass(RoundTrip.class.getName()).getConstructor().newInstance();

      assertThat(((UnaryOperator<String>) roundTrip).apply("redis://:secret@" + server.address()))
          .isEqualTo("stored");
    }
  }

  private static URL jarOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}

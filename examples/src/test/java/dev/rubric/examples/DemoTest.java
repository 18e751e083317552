package dev.rubric.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class DemoTest {
  @Test
  void leavesAUsersServerAsItWasAndHidesThePassword() throws IOException {
    try (RedisServer server = RedisServer.start(ServerOptions.defaults().password("s3cret"))) {
      server.call("SET", "lock:report", "theirs");
      String output = run(DemoServer.choose("redis://:s3cret@" + server.address()));
      assertThat(output).contains("REDIS_URL", "gold is in place 4").doesNotContain("s3cret");
      assertThat(server.call("KEYS", "*")).isEqualTo(List.of("lock:report"));
    }
  }

  @Test
  void tellsTheSameStoryWithoutARealServer() throws IOException {
    String real = run(DemoServer.choose(null));
    String mock = run(DemoServer.inJvm());
    assertThat(real).startsWith("Using a private");
    assertThat(mock).startsWith("Using jedis-mock").endsWith(real.substring(real.indexOf("==")));
  }

  private static String run(DemoServer server) throws IOException {
    var output = new ByteArrayOutputStream();
    try (server) {
      Demo.run(Demo.EXAMPLES.keySet(), server, new PrintStream(output, true, UTF_8));
    }
    return output.toString(UTF_8);
  }
}

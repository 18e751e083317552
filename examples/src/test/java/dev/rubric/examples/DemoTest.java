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
      assertThat(output)
          .contains(
              "REDIS_URL",
              "gold is in place 4",
              "with WATCH: 3 served, 1 left",
              "with Lua:   3 served, 1 left",
              "red sees <h1>Tuesday</h1>",
              "worker B does Job[image=g.png",
              "{/pricing=4, /docs=2}",
              "request 4: REFUSED",
              "never answers: ALLOWED_UNCHECKED",
              "red, language fr")
          .doesNotContain("s3cret", "The rest needs");
      assertThat(server.call("KEYS", "*")).isEqualTo(List.of("lock:report"));
    }
  }

  @Test
  void tellsTheSameStoryWithoutARealServerOrSaysWhyNot() throws IOException {
    String real = run(DemoServer.choose(null));
    String mock = run(DemoServer.inJvm());
    assertThat(real).startsWith("Using a private");
    assertThat(mock)
        .startsWith("Using jedis-mock")
        .contains("The rest needs consumer groups", "== logins ==");
    assertThat(real.lines().toList())
        .containsSubsequence(
            mock.lines().skip(2).filter(line -> !line.startsWith("The rest needs")).toList());
  }

  private static String run(DemoServer server) throws IOException {
    var output = new ByteArrayOutputStream();
    try (server) {
      Demo.run(Demo.NAMES, server, new PrintStream(output, true, UTF_8));
    }
    return output.toString(UTF_8);
  }
}

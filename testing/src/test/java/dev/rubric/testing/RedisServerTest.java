package dev.rubric.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class RedisServerTest {
  @Test
  void answersAdministrationDespiteAPassword() {
    try (RedisServer server = RedisServer.start("--requirepass", "secret");
        Jedis stranger = new Jedis("127.0.0.1", server.port())) {
      assertThat(server.call("SET", "k", "é")).isEqualTo("OK");
      assertThat(server.call("STRLEN", "k")).isEqualTo(2L);
      assertThat(server.call("MGET", "k", "none")).isEqualTo(Arrays.asList("é", null));
      assertThatThrownBy(() -> server.call("LPOP", "k")).hasMessageStartingWith("WRONGTYPE");
      assertThatThrownBy(() -> stranger.get("k")).hasMessageContaining("NOAUTH");
      assertThat(server.product()).isIn("redis", "valkey");
      assertThat(server.version()).matches("\\d+\\.\\d+\\.\\d+");
    }
  }

  @Test
  void restartsEmptyOnTheSamePort() {
    try (RedisServer server = RedisServer.start()) {
      server.call("SET", "k", "v");
      server.kill();
      assertThatThrownBy(() -> server.call("PING")).hasMessageContaining("connect");
      server.restart();
      assertThat(server.call("GET", "k")).isNull();
    }
  }

  @Test
  void answersNothingWhileFrozen() {
    try (RedisServer server = RedisServer.start();
        Jedis client = new Jedis("127.0.0.1", server.port())) {
      client.ping();
      client.getConnection().setSoTimeout(100);
      server.freeze();
      assertThatThrownBy(client::ping).hasMessageContaining("timed out");
      server.thaw();
      assertThat(server.call("PING")).isEqualTo("PONG");
    }
  }

  @Test
  void startsInParallel() {
    List<RedisServer> servers =
        IntStream.range(0, 8).parallel().mapToObj(i -> RedisServer.start()).toList();
    try {
      assertThat(servers).allSatisfy(server -> assertThat(server.call("INCR", "n")).isEqualTo(1L));
    } finally {
      servers.forEach(RedisServer::close);
    }
  }

  @Test
  void deletesItsFiles() {
    Path directory;
    try (RedisServer server = RedisServer.start()) {
      directory = Path.of((String) ((List<?>) server.call("CONFIG", "GET", "dir")).get(1));
      assertThat(directory).exists();
    }
    assertThat(directory).doesNotExist();
  }

  @Test
  void endsWithAJvmThatRunsNoShutdownHook() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process jvm =
        new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), Crash.class.getName())
            .start();
    List<String> left = jvm.inputReader().lines().toList();
    int port = Integer.parseInt(left.get(0));
    await().until(() -> Files.notExists(Path.of(left.get(1))));
    await()
        .untilAsserted(
            () ->
                assertThatThrownBy(() -> new Socket(Port.loopback(), port).close())
                    .isInstanceOf(ConnectException.class));
  }

  static final class Crash {
    private Crash() {}

    public static void main(String[] arguments) {
      RedisServer server = RedisServer.start();
      System.out.println(server.port());
      System.out.println(server.info("config_file"));
      Runtime.getRuntime().halt(1);
    }
  }

  @Test
  void showsWhyTheServerRefusedToStart() {
    assertThatThrownBy(() -> RedisServer.start("--no-such-setting", "1"))
        .hasMessageContaining("no-such-setting");
  }

  @Test
  void namesAWrongChoiceOfProgram() {
    assertThat(Programs.server(Map.of())).isEmpty();
    assertThatThrownBy(() -> Programs.server(Map.of("RUBRIC_SERVER", "./missing")))
        .hasMessage("RUBRIC_SERVER is ./missing, which is not a program.");
  }
}

package dev.rubric.examples.springboot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rubric.examples.DemoServer;
import dev.rubric.examples.springboot.RunningShop.Response;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShopTest {
  private static final String PASSWORD = "p@ss/word#1";
  private static final String TEA = "{\"name\":\"Thé\",\"cents\":450}";

  private static RedisServer server;
  private static FaultProxy proxy;
  private static RunningShop shop;

  /** The service has to start while Redis cannot be reached. */
  @BeforeAll
  static void start() {
    server = RedisServer.start(ServerOptions.defaults().password(PASSWORD));
    proxy = FaultProxy.to(server.port());
    proxy.refuse();
    shop =
        new RunningShop(
            "rubric.uri=" + proxy.uri() + "?clientName=shop",
            "rubric.password=" + PASSWORD,
            "rubric.timeout=3s",
            "shop.prefix=test");
  }

  @AfterAll
  static void stop() {
    shop.close();
    proxy.close();
    server.close();
  }

  @BeforeEach
  void awaitHealth() {
    server.call("FLUSHALL");
    proxy.accept();
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> shop.send("GET", "/actuator/health").status() == 200);
  }

  @Test
  void storesProductsAsThePropertiesSay() throws Exception {
    assertThat(shop.send("PUT", "/products/tea", TEA).status()).isEqualTo(204);

    assertThat(shop.send("GET", "/products/tea")).isEqualTo(new Response(200, TEA));
    assertThat(server.call("GET", "test:product:tea")).isEqualTo(TEA);
    assertThat(server.call("CLIENT", "LIST")).asString().contains("name=shop");
    assertThat(shop.send("PUT", "/products/tea", "{\"cents\":\"many\"}").status()).isEqualTo(400);

    shop.send("DELETE", "/products/tea");
    assertThat(shop.send("GET", "/products/tea").status()).isEqualTo(404);
    assertThat(shop.send("POST", "/products/tea/likes").status()).isEqualTo(404);
  }

  @Test
  void aLikeWhoseReplyIsLostCountsOnceAndShowsInTheMetrics() throws Exception {
    shop.send("PUT", "/products/mate", TEA);
    proxy.dropReplyTo("ZINCRBY");

    assertThat(shop.send("POST", "/products/mate/likes").status()).isEqualTo(504);
    assertThat(shop.send("POST", "/products/mate/likes").status()).isEqualTo(200);

    assertThat(shop.send("GET", "/popular").body()).isEqualTo("[{\"id\":\"mate\",\"likes\":2}]");
    assertThat(shop.send("GET", "/actuator/prometheus").body())
        .contains(
            "rubric_calls_seconds_count{error=\"OutcomeUnknownException\",method=\"Likes.add\"} 1",
            "rubric_calls_seconds_count{error=\"none\",method=\"Likes.add\"} 1")
        .containsPattern("(?m)^rubric_commands_failed_total [1-9]");
  }

  @Test
  void isDownWhileRedisIs() throws Exception {
    proxy.refuse();
    proxy.cut();

    Response health = shop.send("GET", "/actuator/health");

    assertThat(health.status()).isEqualTo(503);
    assertThat(health.body()).contains("\"redis\":{\"status\":\"DOWN\"}");
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> shop.send("GET", "/popular").status() == 503);
  }

  @Test
  void theDemoRunsWithNoServerInstalled() throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (DemoServer inJvm = DemoServer.inJvm()) {
      Demo.run(inJvm, new PrintStream(printed, true, UTF_8));
    }

    assertThat(printed.toString(UTF_8))
        .containsSubsequence(
            "200 {\"name\":\"Green tea\",\"cents\":450}",
            "200 [{\"id\":\"tea\",\"likes\":2}]",
            "404",
            "200 {\"status\":\"UP\"}",
            "method=\"Likes.add\"} 2");
  }
}

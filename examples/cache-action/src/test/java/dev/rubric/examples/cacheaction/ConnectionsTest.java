package dev.rubric.examples.cacheaction;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.rubric.examples.Concurrently;
import dev.rubric.examples.DemoServer;
import dev.rubric.testing.FaultProxy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConnectionsTest extends Activations {
  @Test
  void aWarmContainerKeepsOneClientAndClosesItForAnotherHost() {
    try (FaultProxy first = FaultProxy.to(server.port());
        FaultProxy second = FaultProxy.to(server.port())) {
      String read = "{host: '%s', key: k}".formatted(first.uri());
      expect(read, "{key: k}");
      assertThat(error("{key: k, auth: wrong}")).contains("WRONGPASS");
      IntStream.range(0, 20).forEach(n -> expect(read, "{key: k}"));
      // Even one client may open a few connections.
      assertThat(first.acceptedConnections()).isLessThanOrEqualTo(3);

      expect("{host: '%s', key: k}".formatted(second.uri()), "{key: k}");
      await().until(() -> first.openConnections() == 0);
    }
  }

  @Test
  void anOpenClientIsNotLentToACallerWithoutThePassword() {
    call("{key: k, value: 1}");
    assertThat(error("{key: k, auth: null}")).contains("Cannot connect");
  }

  @Test
  void aWriteSucceedsAfterTheServerClosedTheIdleConnection() {
    call("{key: k, value: 1}");
    server.call("CONFIG", "SET", "timeout", "1");
    await().until(() -> !server.call("CLIENT", "LIST").toString().contains("user=default"));
    expect("{key: k, value: {a: 1}}", "{key: k, value: {a: 1}}");
  }

  @Test
  void allItemsAreSentBeforeAnyReplyHasCome() {
    try (FaultProxy proxy = FaultProxy.to(server.port())) {
      String host = "host: '%s?timeout=20s'".formatted(proxy.uri());
      call("{%s, items: [{key: warm, value: {a: 1}}, {key: warm}]}".formatted(host));
      proxy.holdReplies();
      var result =
          CompletableFuture.supplyAsync(
              () ->
                  call(
                      "{%s, items: [{key: a, value: {x: 1}}, {key: a}, {key: z, value: 1}]}"
                          .formatted(host)));
      await().until(() -> server.call("GET", PREFIX + "z") != null);
      proxy.release();
      assertThat(result.join().getAsJsonArray("items")).hasSize(3);
    }
  }

  @Test
  void noReaderSeesAValueHalfReplaced() {
    List<String> values = List.of("{a: 1, b: 1}", "text", "{c: 2}", "{a: 3}");
    List<JsonElement> whole = values.stream().map(JsonParser::parseString).toList();
    call("{key: k, value: text}");
    List<List<JsonElement>> seen =
        Concurrently.run(
            4,
            n -> {
              try (Cache container = new Cache(RedisStore::open)) {
                List<JsonElement> read = new ArrayList<>();
                for (int i = 0; i < 100; i++) {
                  container.answer(
                      bound("{key: k, max_ttl: 60, value: %s}".formatted(values.get((i + n) % 4))),
                      API_KEY);
                  read.add(container.answer(bound("{key: k}"), API_KEY).get("value"));
                }
                return read;
              }
            });
    assertThat(seen).allSatisfy(read -> assertThat(read).isSubsetOf(whole));
  }

  @Test
  void theDemoTellsTheSameStoryWithoutARealServer() throws IOException {
    String real = demo(DemoServer.choose("redis://:" + PASSWORD + "@" + server.address()));
    assertThat(real).contains("{\"a\":1,\"c\":{\"d\":\"2\"}}").doesNotContain(PASSWORD);
    assertThat(demo(DemoServer.inJvm())).endsWith(real.substring(real.indexOf("Keys")));
  }

  private static String demo(DemoServer server) throws IOException {
    var output = new ByteArrayOutputStream();
    try (server) {
      Demo.run(server, new PrintStream(output, true, UTF_8));
    }
    return output.toString(UTF_8);
  }
}

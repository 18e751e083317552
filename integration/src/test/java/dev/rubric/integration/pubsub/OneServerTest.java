package dev.rubric.integration.pubsub;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.pubsub.Requests.subscribedConnections;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.integration.ServerTest;
import dev.rubric.support.Subscriber;
import dev.rubric.testing.FaultProxy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A server behind a fault proxy, under each protocol. */
@ParameterizedClass
@ValueSource(strings = {"resp2", "resp3"})
abstract class OneServerTest extends ServerTest {
  static final String PATIENT = "timeout=30s&connectTimeout=10s";

  final Heard heard = new Heard();
  @Parameter String protocol;
  FaultProxy proxy;
  Redis redis;
  Subscriber subscriber;

  @BeforeEach
  void start() {
    proxy = FaultProxy.to(server.port());
    connect(PATIENT);
  }

  @AfterEach
  void stop() {
    proxy.release();
    redis.close();
    proxy.close();
    eventually(() -> assertThat(subscribedConnections(server)).isZero());
  }

  void connect(String settings) {
    if (redis != null) {
      redis.close();
    }
    redis = Redis.connect(proxy.uri() + "?protocol=" + protocol + "&" + settings);
    subscriber = Subscriber.of(redis);
  }

  void connectAs(String... rules) {
    server.call("ACL", "SETUSER", "app", "reset", "on", "nopass", "+@all", "resetchannels");
    for (String rule : rules) {
      server.call("ACL", "SETUSER", "app", rule);
    }
    connect(PATIENT + "&user=app&password=any");
  }

  static void publish(String channel, String message) {
    server.call("PUBLISH", channel, message);
  }
}

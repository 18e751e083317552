package dev.rubric.integration;

import static dev.rubric.integration.Support.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.testing.FaultProxy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A server, a fault proxy in front of it, and a client of the proxy for each test. */
public abstract class ProxiedTest extends ServerTest {

  protected FaultProxy proxy;
  protected Redis redis;
  protected StoreImpl store;

  @BeforeEach
  void startProxy() {
    proxy = FaultProxy.to(server.port());
  }

  @AfterEach
  void stopClient() {
    proxy.release();
    if (redis != null) {
      redis.close();
    }
    proxy.close();
  }

  /** Connects with a deadline that a slow machine cannot reach, unless the settings give one. */
  protected void connect(String settings) {
    String timeout = settings.contains("timeout=") ? "" : "timeout=30s&";
    redis = Redis.connect(proxy.uri() + "?connectTimeout=10s&" + timeout + settings);
    store = new StoreImpl(redis);
  }

  protected void connect(Path path) {
    connect(path == Path.EXCLUSIVE ? "exclusive=true" : "exclusive=false");
    if (path == Path.OWN) {
      Support.warmUp(redis);
    }
  }

  /** Cuts the client off, and waits until it has noticed. */
  protected void breakLink() {
    proxy.refuse();
    proxy.cut();
    eventually(
        () ->
            assertThat(count("connections.dropped.hung_up") + count("connections.dropped.error"))
                .isPositive());
  }

  protected long count(String counter) {
    return redis.stats().get(counter);
  }

  /** The ways in which a blocking call reaches the server. */
  public enum Path {
    SHARED,
    OWN,
    EXCLUSIVE
  }
}

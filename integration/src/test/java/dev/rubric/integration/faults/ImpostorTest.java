package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.integration.Store;
import dev.rubric.integration.StoreImpl;
import dev.rubric.testing.Certificates;
import dev.rubric.testing.FaultProxy;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server with a trusted certificate for another host, where a sound one used to answer. */
@Timeout(120)
class ImpostorTest {
  private static final String MISMATCH = "No subject alternative";

  @AutoClose private static final Certificates CERTIFICATES = Certificates.create();
  @AutoClose private static final RedisServer GENUINE = start("127.0.0.1", "secret");

  /** Its password differs, so a login would show in its log. */
  @AutoClose private static final RedisServer IMPOSTOR = start("other.example", "another");

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noKindOfConnectionSendsItThePassword(boolean ownContext) {
    try (FaultProxy name = FaultProxy.to(GENUINE.port());
        Redis redis = builder("rediss://" + name.address() + "?retries=0", ownContext).connect()) {
      Store store = new StoreImpl(redis);
      Extras extras = new ExtrasImpl(redis);
      name.pointTo(IMPOSTOR.port());

      eventually(
          () -> {
            extras.cachedAsync("k").join();
            assertThat(redis.stats().get("connections.failed"))
                .as("for invalidations")
                .isPositive();
          });
      assertThat(redis.stats().get("cache.hits")).isZero();
      assertThatThrownBy(() -> extras.listen("news", new Heard())).hasMessageContaining(MISMATCH);
      assertThat(failureOf(store.popWhenever("queue"))).hasMessageContaining(MISMATCH);
      name.cut();
      eventually(() -> assertThatThrownBy(() -> store.get("k")).hasMessageContaining(MISMATCH));
    }
    assertThat(IMPOSTOR.call("ACL", "LOG")).isEqualTo(List.of());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void neitherASentinelNorThePrimaryThatItNamesIsBelievedUnverified(boolean ownContext) {
    String settings = "?retries=0&sentinelTimeout=20s&sentinelPassword=secret";
    assertThatThrownBy(
            builder("rediss-sentinel://" + IMPOSTOR.address() + settings + "#main", ownContext)
                ::connect)
        .hasMessageContainingAll("the sentinel", MISMATCH);
    try (Stub sentinel = new Stub()) {
      sentinel.actAsSentinelOf(IMPOSTOR.host(), IMPOSTOR.port(), 1);
      String uri = "rediss-sentinel://" + sentinel.address() + settings + "&sentinelTls=false#main";

      assertThatThrownBy(builder(uri, ownContext)::connect)
          .hasMessageContainingAll(IMPOSTOR.address(), MISMATCH);
    }
    assertThat(IMPOSTOR.call("ACL", "LOG")).isEqualTo(List.of());
  }

  private static RedisBuilder builder(String uri, boolean ownContext) {
    RedisBuilder builder =
        Redis.builder()
            .uri(uri)
            .password("secret")
            .timeout(Duration.ofSeconds(30))
            .connectTimeout(Duration.ofSeconds(20));
    return ownContext
        ? builder.sslContext(CERTIFICATES.sslContext())
        : builder.tlsCa(CERTIFICATES.authority());
  }

  private static RedisServer start(String name, String password) {
    return RedisServer.start(
        ServerOptions.defaults().tls(CERTIFICATES.server(name)).password(password));
  }
}

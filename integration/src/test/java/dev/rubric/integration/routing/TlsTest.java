package dev.rubric.integration.routing;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.Support.inThreads;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Redis;
import dev.rubric.UnavailableException;
import dev.rubric.integration.StoreImpl;
import dev.rubric.integration.Support;
import dev.rubric.testing.Certificates;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import dev.rubric.testing.ServerOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SNIMatcher;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLServerSocket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class TlsTest {
  @AutoClose private static final Certificates CERTIFICATES = Certificates.create();

  private static final String TRUST =
      "timeout=60s&connectTimeout=20s&tlsCa=" + CERTIFICATES.authority();

  private static ServerOptions tls(String... names) {
    return ServerOptions.defaults().tls(CERTIFICATES.server(names));
  }

  @Test
  void usesPemFilesWithAClientCertificateOrAnSslContext() {
    Certificates.Identity client = CERTIFICATES.client();
    try (RedisServer server =
        RedisServer.start(tls("localhost").arguments("--tls-auth-clients", "yes"))) {
      String uri = "rediss://localhost:" + server.port();
      String identity = "&tlsCert=" + client.certificate() + "&tlsKey=" + client.key();
      try (Redis byFiles = Redis.connect(uri + "?" + TRUST + identity);
          Redis byContext =
              Redis.builder()
                  .uri(uri + "?timeout=60s")
                  .sslContext(CERTIFICATES.sslContext())
                  .connect()) {
        Support.warmUp(byFiles);
        String big = "x".repeat(1 << 20);
        new StoreImpl(byFiles).set("big", big);
        inThreads(32, i -> assertThat(new StoreImpl(byContext).get("big")).isEqualTo(big)).join();
      }
      assertThatThrownBy(() -> Redis.connect(uri + "?" + TRUST))
          .isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void sessionTicketsDoNotPassForStrayBytesUnderResp2() {
    try (RedisServer server = RedisServer.start(tls("localhost"));
        Redis redis =
            Redis.connect("rediss://localhost:" + server.port() + "?protocol=resp2&" + TRUST)) {
      StoreImpl store = new StoreImpl(redis);
      // The pauses between polls leave a new connection idle, so it is looked at before its use.
      AtomicInteger callsSinceOpened = new AtomicInteger();
      eventually(
          () -> {
            store.get("k");
            assertThat(redis.stats().get("connections.total")).isGreaterThan(1);
            assertThat(callsSinceOpened.incrementAndGet()).isGreaterThan(20);
          });

      assertThat(redis.stats().get("connections.dropped.error")).isZero();
    }
  }

  @Test
  void refusesACertificateForAnotherHostBeforeSendingThePassword() {
    try (RedisServer server = RedisServer.start(tls("other.example").password("another"))) {
      String uri = "rediss://:secret@localhost:" + server.port();
      assertThatThrownBy(() -> Redis.connect(uri + "?" + TRUST))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("No subject alternative");
      assertThatThrownBy(Redis.builder().uri(uri).sslContext(CERTIFICATES.sslContext())::connect)
          .hasMessageContaining("No subject alternative");
      assertThatThrownBy(() -> Redis.connect(uri)).hasMessageContaining("certification path");
      assertThat(server.call("ACL", "LOG")).as("failed logins").isEqualTo(List.of());
    }
  }

  @Test
  void sendsTheHostNameAsSni() throws IOException {
    try (var listener =
        (SSLServerSocket)
            CERTIFICATES
                .sslContext()
                .getServerSocketFactory()
                .createServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      CompletableFuture<String> name = new CompletableFuture<>();
      var parameters = listener.getSSLParameters();
      parameters.setSNIMatchers(
          List.of(
              new SNIMatcher(0) {
                @Override
                public boolean matches(SNIServerName sent) {
                  return name.complete(new String(sent.getEncoded(), UTF_8));
                }
              }));
      listener.setSSLParameters(parameters);
      try (Redis redis =
              Redis.connect("rediss://localhost:" + listener.getLocalPort() + "?lazy=true");
          Socket accepted = listener.accept()) {
        assertThatThrownBy(() -> accepted.getInputStream().read()).isInstanceOf(IOException.class);
        eventually(() -> assertThat(redis.stats().get("connections.failed")).isPositive());
      }
      assertThat(name).isCompletedWithValue("localhost");
    }
  }

  @Test
  void reachesClusterNodesAndVerifiesTheDiscoveredOnesToo() {
    try (ClusterDeployment cluster = ClusterDeployment.start(2, 0, tls("127.0.0.1"));
        Redis redis = Redis.connect(cluster.primaries().get(0).uri() + "?" + TRUST)) {
      new StoreImpl(redis).setAll(Map.of("a", "A", "b", "B"));
      assertThat(new StoreImpl(redis).size()).isEqualTo(2);
    }
    try (ClusterDeployment cluster = ClusterDeployment.start(2, 0, tls("localhost"));
        Redis redis =
            Redis.connect("rediss://localhost:" + cluster.owner("a").port() + "?" + TRUST)) {
      assertThatThrownBy(() -> new StoreImpl(redis).get("b"))
          .hasMessageContaining("No subject alternative");
    }
  }

  @Test
  void reachesSentinelsAndTheirServers() {
    try (SentinelDeployment deployment =
        SentinelDeployment.start(0, 1, tls("127.0.0.1"), tls("127.0.0.1"))) {
      String settings = "?" + TRUST + "#" + SentinelDeployment.NAME;
      RedisServer sentinel = deployment.sentinels().get(0);
      try (Redis redis = Redis.connect("rediss-sentinel://" + sentinel.address() + settings)) {
        assertThat(new StoreImpl(redis).increment("n")).isEqualTo(1);
      }
      assertThatThrownBy(
              () -> Redis.connect("rediss-sentinel://localhost:" + sentinel.port() + settings))
          .hasMessageContainingAll("the sentinel", "localhost");
    }
  }
}

package dev.rubric.benchmarks.servers;

import static java.util.Objects.requireNonNull;

import dev.rubric.benchmarks.rows.Row.Kind;
import dev.rubric.testing.Certificates;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.UnifiedJedis;

/** Private servers of the kind that a row needs, and the way to them. */
public final class Site implements AutoCloseable {
  private static final Duration DELAY = Duration.ofMillis(1);

  private final List<RedisServer> servers;
  private final @Nullable Certificates certificates;
  private final @Nullable Relay relay;
  private final UnifiedJedis data;

  public Site(Kind kind) throws IOException {
    certificates = kind == Kind.TLS ? Certificates.create() : null;
    ServerOptions plain = ServerOptions.defaults();
    servers =
        kind == Kind.CLUSTER
            ? ClusterDeployment.start(3, 0).servers()
            : List.of(
                RedisServer.start(certificates == null ? plain : plain.tls(certificates.server())));
    RedisServer first = servers.get(0);
    List<?> setting = (List<?>) requireNonNull(first.call("CONFIG", "GET", "port"));
    var direct = new HostAndPort(first.host(), Integer.parseInt((String) setting.get(1)));
    data = kind == Kind.CLUSTER ? RedisClusterClient.create(direct) : RedisClient.create(direct);
    relay =
        kind == Kind.DELAYED
            ? new Relay(new InetSocketAddress(first.host(), first.port()), DELAY)
            : null;
  }

  public String host() {
    return servers.get(0).host();
  }

  public int port() {
    return relay == null ? servers.get(0).port() : relay.port();
  }

  /** Returns a way round TLS and the delay, to fill the servers and check them. */
  public UnifiedJedis data() {
    return data;
  }

  /** Returns what makes a JVM trust these servers. Every client follows the JVM in that. */
  public List<String> jvmArguments() throws IOException {
    if (certificates == null) {
      return List.of();
    }
    // Unlike PKCS12, this format gives up its certificates without the password.
    Path file = certificates.authority().resolveSibling("trusted.jks");
    try (var in = Files.newInputStream(certificates.authority());
        var out = Files.newOutputStream(file)) {
      KeyStore store = KeyStore.getInstance("JKS");
      store.load(null, null);
      store.setCertificateEntry(
          "authority", CertificateFactory.getInstance("X.509").generateCertificate(in));
      store.store(out, new char[0]);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Cannot write a trust store.", e);
    }
    return List.of("-Djavax.net.ssl.trustStore=" + file);
  }

  List<String> redisBenchmarkArguments() {
    List<String> address = List.of("-h", host(), "-p", Integer.toString(port()));
    return certificates == null
        ? address
        : Stream.concat(
                address.stream(),
                Stream.of("--tls", "--cacert", certificates.authority().toString()))
            .toList();
  }

  @Override
  public void close() {
    data.close();
    if (relay != null) {
      relay.close();
    }
    servers.forEach(RedisServer::close);
    if (certificates != null) {
      certificates.close();
    }
  }
}

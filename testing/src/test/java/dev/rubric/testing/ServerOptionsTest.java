package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class ServerOptionsTest {
  @Test
  void listensOnIpv6WithAnyPassword() {
    String password = "two \"words\"\nport 0 é";
    try (var server = RedisServer.start(ServerOptions.defaults().ipv6().password(password));
        Jedis client = new Jedis("::1", server.port())) {
      assertThat(server.uri()).isEqualTo("redis://[::1]:" + server.port());
      assertThat(client.auth(password)).isEqualTo("OK");
    }
  }

  @Test
  void listensOnAUnixSocket() throws IOException {
    try (var server = RedisServer.start(ServerOptions.defaults().unixSocket());
        var channel = SocketChannel.open(UnixDomainSocketAddress.of(server.unixSocket()))) {
      channel.write(ByteBuffer.wrap("PING\r\n".getBytes(UTF_8)));
      assertThat(Channels.newInputStream(channel).readNBytes(5)).asString().isEqualTo("+PONG");
    }
  }

  @Test
  void speaksMutualTlsUnderTheGivenNames() throws IOException {
    try (Certificates certificates = Certificates.create()) {
      ServerOptions mutual = ServerOptions.defaults().arguments("--tls-auth-clients", "yes");
      try (var right = RedisServer.start(mutual.tls(certificates.server()));
          var wrong = RedisServer.start(mutual.tls(certificates.server("other.test")))) {
        assertThat(right.uri()).startsWith("rediss://");
        assertThat(ping(certificates, right)).isEqualTo("+PONG");
        assertThatThrownBy(() -> ping(certificates, wrong))
            .isInstanceOf(SSLHandshakeException.class);
      }
      assertThatThrownBy(() -> certificates.server("a,DNS:b")).hasMessageContaining("host name");
    }
  }

  private static String ping(Certificates certificates, RedisServer server) throws IOException {
    var factory = certificates.sslContext().getSocketFactory();
    try (var socket = (SSLSocket) factory.createSocket(server.host(), server.port())) {
      SSLParameters parameters = socket.getSSLParameters();
      parameters.setEndpointIdentificationAlgorithm("HTTPS");
      socket.setSSLParameters(parameters);
      socket.getOutputStream().write("PING\r\n".getBytes(UTF_8));
      return new String(socket.getInputStream().readNBytes(5), UTF_8);
    }
  }
}

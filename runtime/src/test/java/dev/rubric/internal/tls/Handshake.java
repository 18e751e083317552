package dev.rubric.internal.tls;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.security.cert.Certificate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLException;

/** A mutual TLS handshake through buffers in memory. */
final class Handshake {
  private Handshake() {}

  /** The certificates that the server was shown, once each side has accepted the other. */
  static Certificate[] between(SSLContext clientContext, SSLContext serverContext)
      throws SSLException {
    SSLEngine client = clientContext.createSSLEngine();
    SSLEngine server = serverContext.createSSLEngine();
    client.setUseClientMode(true);
    server.setUseClientMode(false);
    server.setNeedClientAuth(true);
    client.beginHandshake();
    server.beginHandshake();
    ByteBuffer up = ByteBuffer.allocate(1 << 16);
    ByteBuffer down = ByteBuffer.allocate(1 << 16);
    for (int i = 0; i < 30; i++) {
      step(client, down, up);
      step(server, up, down);
    }
    assertThat(server.getHandshakeStatus()).isEqualTo(HandshakeStatus.NOT_HANDSHAKING);
    return server.getSession().getPeerCertificates();
  }

  private static void step(SSLEngine engine, ByteBuffer in, ByteBuffer out) throws SSLException {
    engine.wrap(ByteBuffer.allocate(0), out);
    engine.unwrap(in.flip(), ByteBuffer.allocate(1 << 15));
    in.compact();
    for (Runnable task = engine.getDelegatedTask();
        task != null;
        task = engine.getDelegatedTask()) {
      task.run();
    }
  }
}

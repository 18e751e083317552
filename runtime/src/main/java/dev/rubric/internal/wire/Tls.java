package dev.rubric.internal.wire;

import dev.rubric.internal.config.Address;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;

/** Puts TLS on a socket. The host name is always verified, before any credentials are sent. */
final class Tls {
  private Tls() {}

  static Socket secure(Socket plain, Address.Tcp address, SSLContext context) throws IOException {
    String host = address.host();
    SSLSocket socket =
        (SSLSocket) context.getSocketFactory().createSocket(plain, host, address.port(), true);
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    // The JDK sends SNI by itself only for names with a dot.
    if (host.matches("[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?")) {
      parameters.setServerNames(List.of(new SNIHostName(host)));
    }
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    return socket;
  }
}

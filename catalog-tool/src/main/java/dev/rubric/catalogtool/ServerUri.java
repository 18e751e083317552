package dev.rubric.catalogtool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where a server is and how to log in. Neither its text nor its errors show the password. */
record ServerUri(
    String host, int port, boolean tls, @Nullable String user, @Nullable String password) {
  private static final int DEFAULT_PORT = 6379;
  private static final String FORM =
      "A server's URI looks like redis://user:password@host:6379, or rediss://... for TLS."
          + " Percent-encode special characters in the password.";

  static ServerUri parse(String text) {
    URI uri;
    try {
      uri = new URI(text.strip());
    } catch (URISyntaxException e) {
      // The cause would quote the password.
      throw new IllegalArgumentException(FORM);
    }
    String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
    if (!scheme.matches("(redis|valkey)s?") || uri.getHost() == null) {
      throw new IllegalArgumentException(FORM);
    }
    String login = uri.getRawUserInfo() == null ? "" : uri.getRawUserInfo();
    int colon = login.indexOf(':');
    return new ServerUri(
        uri.getHost(),
        uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort(),
        scheme.equals("rediss") || scheme.equals("valkeys"),
        decode(login.substring(0, Math.max(colon, 0))),
        decode(login.substring(colon + 1)));
  }

  private static @Nullable String decode(String part) {
    return part.isEmpty() ? null : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}

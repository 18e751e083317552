package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The text of a server's configuration file. Each method returns a longer copy. */
record Configuration(String text) {
  static final Configuration EMPTY = new Configuration("");

  /** Replicas get their first copy at once, and a restart does not find it on disk. */
  static final Configuration DATA =
      EMPTY.with("save", "").with("repl-diskless-sync", "no").with("rdb-del-sync-files", "yes");

  Configuration with(String name, Object... values) {
    List<String> words = new ArrayList<>(List.of(name));
    for (Object value : values) {
      words.add(quote(value.toString()));
    }
    return new Configuration(text + String.join(" ", words) + "\n");
  }

  /** Adds how the server is reached. Under TLS, the plain port serves only administration. */
  Configuration listening(ServerOptions options, int clientPort, int plainPort) {
    Configuration result = with("bind", options.host()).with("port", plainPort);
    if (options.password != null) {
      result = result.with("requirepass", options.password).with("masterauth", options.password);
    }
    if (options.identity == null) {
      return result;
    }
    return result
        .with("tls-port", clientPort)
        .with("tls-cert-file", options.identity.certificate())
        .with("tls-key-file", options.identity.key())
        .with("tls-ca-cert-file", options.identity.authority())
        .with("tls-auth-clients", "optional")
        .with("tls-replication", "yes")
        .with("tls-cluster", "yes");
  }

  private static String quote(String value) {
    return value.matches("[\\w./:*&~+@>-]+")
        ? value
        : '"' + HexFormat.of().withPrefix("\\x").formatHex(value.getBytes(UTF_8)) + '"';
  }
}

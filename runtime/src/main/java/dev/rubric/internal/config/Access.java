package dev.rubric.internal.config;

import dev.rubric.Credentials;
import dev.rubric.Protocol;
import java.time.Duration;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * How to open a connection. Servers have one of these, and sentinels another.
 *
 * @param credentials asked for each new connection; null for none
 * @param tls null for plain TCP
 * @param connectTimeout covers TCP, TLS and the handshake
 */
public record Access(
    @Nullable Supplier<Credentials> credentials,
    @Nullable SSLContext tls,
    Duration connectTimeout,
    Protocol protocol,
    int database,
    @Nullable String clientName) {

  /** Leaves out the supplier, whose own text may hold a password. */
  @Override
  public String toString() {
    return "Access[credentials=%s, tls=%s, connectTimeout=%s, protocol=%s, database=%s, clientName=%s]"
        .formatted(
            credentials == null ? "none" : "hidden",
            tls != null,
            connectTimeout,
            protocol,
            database,
            clientName);
  }
}

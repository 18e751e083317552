package dev.rubric.internal.config;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every setting, under the name that both the builder's method and the URI's parameter have. */
public enum Option {
  USER("user", Kind.TEXT),
  PASSWORD("password", Kind.SECRET),
  CREDENTIALS("credentials", Kind.OBJECT),
  DATABASE("database", Kind.COUNT),
  CLIENT_NAME("clientName", Kind.NAME),
  PROTOCOL("protocol", Kind.PROTOCOL),
  TIMEOUT("timeout", Kind.TIME),
  CONNECT_TIMEOUT("connectTimeout", Kind.TIME),
  RETRIES("retries", Kind.COUNT),
  MAX_REDIRECTS("maxRedirects", Kind.COUNT),
  MAX_QUEUED_BYTES("maxQueuedBytes", Kind.SIZE),
  MAX_CACHE_BYTES("maxCacheBytes", Kind.SIZE),
  READ_FROM("readFrom", Kind.READ_FROM),
  PRIMARY_ONLY("primaryOnly", Kind.FLAG),
  SUBNETS("subnets", Kind.SUBNETS),
  SICK_TIME("sickTime", Kind.TIME_OR_ZERO),
  REFRESH_INTERVAL("refreshInterval", Kind.TIME),
  MIN_REFRESH_INTERVAL("minRefreshInterval", Kind.TIME),
  EXCLUSIVE("exclusive", Kind.FLAG),
  MAX_CONNECTIONS("maxConnections", Kind.TWO_OR_MORE),
  MAX_CONNECTION_AGE("maxConnectionAge", Kind.TIME),
  LAZY("lazy", Kind.FLAG),
  TLS("tls", Kind.FLAG),
  SSL_CONTEXT("sslContext", Kind.OBJECT),
  TLS_CA("tlsCa", Kind.FILE),
  TLS_CERT("tlsCert", Kind.FILE),
  TLS_KEY("tlsKey", Kind.FILE),
  TLS_KEY_PASSWORD("tlsKeyPassword", Kind.SECRET),
  SENTINELS("sentinels", Kind.SENTINELS),
  SENTINEL_NAME("sentinelName", Kind.NAME),
  SENTINEL_USER("sentinelUser", Kind.TEXT),
  SENTINEL_PASSWORD("sentinelPassword", Kind.SECRET),
  SENTINEL_CREDENTIALS("sentinelCredentials", Kind.OBJECT),
  SENTINEL_SAME_CREDENTIALS("sentinelSameCredentials", Kind.FLAG),
  SENTINEL_TIMEOUT("sentinelTimeout", Kind.TIME),
  SENTINEL_POLL_INTERVAL("sentinelPollInterval", Kind.TIME),
  SENTINEL_TLS("sentinelTls", Kind.FLAG),
  SENTINEL_SSL_CONTEXT("sentinelSslContext", Kind.OBJECT),
  SENTINEL_TLS_CA("sentinelTlsCa", Kind.FILE),
  SENTINEL_TLS_CERT("sentinelTlsCert", Kind.FILE),
  SENTINEL_TLS_KEY("sentinelTlsKey", Kind.FILE),
  SENTINEL_TLS_KEY_PASSWORD("sentinelTlsKeyPassword", Kind.SECRET);

  private final String label;
  final Kind kind;

  Option(String label, Kind kind) {
    this.label = label;
    this.kind = kind;
  }

  /** The option that a URI's parameter names, or null. */
  static @Nullable Option parameter(String name) {
    Option option = Literals.choice(name, values());
    return option == null || option.kind == Kind.OBJECT ? null : option;
  }

  /** The names of the options that are plain data. */
  public static List<String> parameters() {
    List<String> names = new ArrayList<>();
    for (Option option : values()) {
      if (option.kind != Kind.OBJECT) {
        names.add(option.label);
      }
    }
    return names;
  }

  @Override
  public String toString() {
    return label;
  }
}

package dev.rubric;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Assembly;
import dev.rubric.internal.config.Draft;
import dev.rubric.internal.config.Environment;
import dev.rubric.internal.config.Option;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.config.UriReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;

/**
 * Collects the settings of a {@link Redis}. With none, it connects to {@code localhost:6379}.
 *
 * <p>Each setting that is plain data is also a URI parameter of the same name, and the later of the
 * two wins. A bad value throws {@link IllegalArgumentException} at once. No message holds a
 * password. A builder is not thread-safe; it may connect more than once.
 */
public final class RedisBuilder {
  private final Function<Settings, Redis> connector;
  private final Draft draft = new Draft();

  RedisBuilder(Function<Settings, Redis> connector) {
    this.connector = connector;
  }

  /**
   * Takes the settings in a URI, such as {@code rediss://user:password@a,b:6380/0?timeout=250ms},
   * {@code redis-sentinel://a,b/0#name} or {@code unix:///run/redis.sock}.
   *
   * @throws IllegalStateException if this builder already has a URI
   */
  public RedisBuilder uri(String uri) {
    draft.add(UriReader.read(Objects.requireNonNull(uri, "uri")));
    return this;
  }

  /**
   * Takes the settings in {@code REDIS_URL}, {@code REDIS_SUBNETS}, {@code REDIS_SENTINELS}, {@code
   * REDIS_SENTINEL_NAME}, {@code REDIS_SENTINEL_USER} and {@code REDIS_SENTINEL_PASSWORD}.
   *
   * @throws IllegalArgumentException if neither {@code REDIS_URL} nor {@code REDIS_SENTINELS} is
   *     set
   */
  public RedisBuilder environment(Map<String, String> variables) {
    draft.add(Environment.read(variables));
    return this;
  }

  /**
   * Adds a server whose role is to be discovered: {@code host}, {@code host:port}, {@code
   * [::1]:port} or an absolute socket path.
   */
  public RedisBuilder server(String address) {
    draft.server(Address.parse(address), null);
    return this;
  }

  /** Adds a server whose role is known. */
  public RedisBuilder server(String address, Role role) {
    draft.server(Address.parse(address), Objects.requireNonNull(role, "role"));
    return this;
  }

  /** The ACL user. Without one, the default user. */
  public RedisBuilder user(String user) {
    return set(Option.USER, user);
  }

  /** The password, exactly as given. An empty one counts as none. */
  public RedisBuilder password(String password) {
    return set(Option.PASSWORD, password);
  }

  /**
   * Credentials that rotate, in place of a user and password. The supplier is asked for each new
   * connection, from any thread.
   */
  public RedisBuilder credentials(Supplier<Credentials> supplier) {
    return set(Option.CREDENTIALS, supplier);
  }

  /** The database number. Default 0. */
  public RedisBuilder database(int number) {
    return set(Option.DATABASE, number);
  }

  /** The name that {@code CLIENT LIST} shows: printable ASCII without spaces. */
  public RedisBuilder clientName(String name) {
    return set(Option.CLIENT_NAME, name);
  }

  /** The wire protocol. Default {@link Protocol#AUTO}. */
  public RedisBuilder protocol(Protocol protocol) {
    return set(Option.PROTOCOL, protocol);
  }

  /** The deadline of a whole call, with its waits and retries. Default 2 s. */
  public RedisBuilder timeout(Duration time) {
    return set(Option.TIMEOUT, time);
  }

  /** The time to open a connection, with TLS and the handshake. Default 1 s. */
  public RedisBuilder connectTimeout(Duration time) {
    return set(Option.CONNECT_TIMEOUT, time);
  }

  /** The most resends of a call after connection failures. Default 3. */
  public RedisBuilder retries(int count) {
    return set(Option.RETRIES, count);
  }

  /** The most MOVED and ASK replies that a call follows. Default 32. */
  public RedisBuilder maxRedirects(int count) {
    return set(Option.MAX_REDIRECTS, count);
  }

  /** The bound on queued commands. Default an eighth of the heap, at most 256 MiB. */
  public RedisBuilder maxQueuedBytes(long bytes) {
    return set(Option.MAX_QUEUED_BYTES, bytes);
  }

  /** The bound on the near cache. Default a sixteenth of the heap, at most 64 MiB. */
  public RedisBuilder maxCacheBytes(long bytes) {
    return set(Option.MAX_CACHE_BYTES, bytes);
  }

  /** Where reads go unless their interface or method says otherwise. Default the primary. */
  public RedisBuilder readFrom(ReadFrom readFrom) {
    return set(Option.READ_FROM, readFrom);
  }

  /** Whether all reads go to the primary, whatever any {@code readFrom} says. Default false. */
  public RedisBuilder primaryOnly(boolean on) {
    return set(Option.PRIMARY_ONLY, on);
  }

  /**
   * How near servers are, as rules such as {@code "0 10.0.1.0/24, 1 fd00::/8"}. The first rule that
   * matches a server gives its weight. Lower is nearer, and no match is farthest.
   */
  public RedisBuilder subnets(String rules) {
    draft.read(Option.SUBNETS, rules);
    return this;
  }

  /** How long a failing server is tried last. Default 5 s. */
  public RedisBuilder sickTime(Duration time) {
    return set(Option.SICK_TIME, time);
  }

  /** How often roles and slots are looked at while nothing fails. Default 30 s. */
  public RedisBuilder refreshInterval(Duration time) {
    return set(Option.REFRESH_INTERVAL, time);
  }

  /** The least time between two looks at roles and slots. Default 50 ms. */
  public RedisBuilder minRefreshInterval(Duration time) {
    return set(Option.MIN_REFRESH_INTERVAL, time);
  }

  /** Whether each call holds a connection alone, and is not pipelined. Default false. */
  public RedisBuilder exclusive(boolean on) {
    return set(Option.EXCLUSIVE, on);
  }

  /** The most connections that carry calls to one server, at least 2. Default 64. */
  public RedisBuilder maxConnections(int count) {
    return set(Option.MAX_CONNECTIONS, count);
  }

  /** The age at which a connection is replaced. Default none. */
  public RedisBuilder maxConnectionAge(Duration time) {
    return set(Option.MAX_CONNECTION_AGE, time);
  }

  /** Whether {@link #connect} returns without waiting for a server. Default false. */
  public RedisBuilder lazy(boolean on) {
    return set(Option.LAZY, on);
  }

  /** Adds a listener of calls. Several hear a start in the order added, and an end in reverse. */
  public RedisBuilder listener(CallListener listener) {
    draft.listener(Objects.requireNonNull(listener, "listener"));
    return this;
  }

  /**
   * Whether to use TLS. By default the URI's scheme decides; without a URI, any other TLS setting
   * turns it on.
   */
  public RedisBuilder tls(boolean on) {
    return set(Option.TLS, on);
  }

  /** The TLS context, in place of PEM files or the JVM's default. Host names are still checked. */
  public RedisBuilder sslContext(SSLContext context) {
    return set(Option.SSL_CONTEXT, context);
  }

  /** A PEM file, or a directory of them, with the only authorities to trust. Default the JVM's. */
  public RedisBuilder tlsCa(Path path) {
    return set(Option.TLS_CA, path);
  }

  /** A PEM file with the client's certificate, any intermediate ones, and perhaps its key. */
  public RedisBuilder tlsCert(Path path) {
    return set(Option.TLS_CERT, path);
  }

  /** A PEM file with the client's private key. Default the file of {@link #tlsCert}. */
  public RedisBuilder tlsKey(Path path) {
    return set(Option.TLS_KEY, path);
  }

  /** The password of an encrypted private key. */
  public RedisBuilder tlsKeyPassword(String password) {
    return set(Option.TLS_KEY_PASSWORD, password);
  }

  /**
   * The sentinels that name the servers, each {@code host} or {@code host:port}. The port defaults
   * to 26379. They need a {@link #sentinelName}.
   */
  public RedisBuilder sentinels(String... addresses) {
    draft.read(Option.SENTINELS, String.join(",", List.of(addresses)));
    return this;
  }

  /** The name under which the sentinels know the primary. */
  public RedisBuilder sentinelName(String name) {
    return set(Option.SENTINEL_NAME, name);
  }

  /** The ACL user for sentinels. */
  public RedisBuilder sentinelUser(String user) {
    return set(Option.SENTINEL_USER, user);
  }

  /** The password for sentinels. By default they are sent none. */
  public RedisBuilder sentinelPassword(String password) {
    return set(Option.SENTINEL_PASSWORD, password);
  }

  /** Like {@link #credentials}, for sentinels. */
  public RedisBuilder sentinelCredentials(Supplier<Credentials> supplier) {
    return set(Option.SENTINEL_CREDENTIALS, supplier);
  }

  /** Whether sentinels are sent the servers' credentials. Default false. */
  public RedisBuilder sentinelSameCredentials(boolean on) {
    return set(Option.SENTINEL_SAME_CREDENTIALS, on);
  }

  /** The time for a sentinel to take a connection, and to answer. Default 500 ms. */
  public RedisBuilder sentinelTimeout(Duration time) {
    return set(Option.SENTINEL_TIMEOUT, time);
  }

  /** How often sentinels are asked, besides listening to their events. Default 1 s. */
  public RedisBuilder sentinelPollInterval(Duration time) {
    return set(Option.SENTINEL_POLL_INTERVAL, time);
  }

  /**
   * Whether sentinels use TLS. By default they do if the servers do, and with the servers' context
   * or files unless they are given any of their own.
   */
  public RedisBuilder sentinelTls(boolean on) {
    return set(Option.SENTINEL_TLS, on);
  }

  /** Like {@link #sslContext}, for sentinels. */
  public RedisBuilder sentinelSslContext(SSLContext context) {
    return set(Option.SENTINEL_SSL_CONTEXT, context);
  }

  /** Like {@link #tlsCa}, for sentinels. */
  public RedisBuilder sentinelTlsCa(Path path) {
    return set(Option.SENTINEL_TLS_CA, path);
  }

  /** Like {@link #tlsCert}, for sentinels. */
  public RedisBuilder sentinelTlsCert(Path path) {
    return set(Option.SENTINEL_TLS_CERT, path);
  }

  /** Like {@link #tlsKey}, for sentinels. */
  public RedisBuilder sentinelTlsKey(Path path) {
    return set(Option.SENTINEL_TLS_KEY, path);
  }

  /** Like {@link #tlsKeyPassword}, for sentinels. */
  public RedisBuilder sentinelTlsKeyPassword(String password) {
    return set(Option.SENTINEL_TLS_KEY_PASSWORD, password);
  }

  /**
   * Makes the client, and waits for a server unless {@link #lazy} is set.
   *
   * @throws IllegalStateException if settings contradict each other, or TLS material is unusable
   */
  public Redis connect() {
    return connector.apply(Assembly.of(draft));
  }

  private RedisBuilder set(Option option, Object value) {
    draft.set(option, value);
    return this;
  }
}

package dev.rubric.testing.junit;

import dev.rubric.Redis;
import dev.rubric.testing.Deployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.mock.MockRedis;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** One test's server and client. */
final class Fixture {
  /** A JVM's first connection loads many classes, perhaps while other tests hold every core. */
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

  private final Backend backend;
  private final String settings;
  private final Servers servers;
  private @Nullable MockRedis mock;
  private @Nullable Site site;
  private @Nullable Redis client;

  /** Whether the test could have harmed the server, or left a client of its own on it. */
  private boolean exposed;

  Fixture(Backend backend, String settings, Servers servers) {
    this.backend = backend;
    this.settings = settings;
    this.servers = servers;
  }

  /** Returns whether a parameter of this type is ours without being marked. */
  static boolean recognizes(Class<?> type) {
    return type == Redis.class
        || type == MockRedis.class
        || isServer(type)
        || Repositories.generated(type).isPresent();
  }

  Object provide(Class<?> type, String[] bound) {
    if (type == Redis.class) {
      return redis();
    } else if (type == MockRedis.class && backend == Backend.MOCK) {
      return mock();
    } else if (type != String.class && type != MockRedis.class && !isServer(type)) {
      return Repositories.create(type, redis(), bound);
    } else if (backend != Backend.MOCK
        && (type == String.class || type.isInstance(site().handle()))) {
      exposed = true;
      return type == String.class ? uri() : site().handle();
    }
    throw new ExtensionConfigurationException(
        "Backend.%s has no %s. Choose another in @RedisTest."
            .formatted(backend, type == String.class ? "URI" : type.getSimpleName()));
  }

  void close() {
    try {
      if (mock != null) {
        mock.close();
      }
      if (client != null) {
        client.close();
      }
    } finally {
      if (site != null) {
        servers.giveBack(backend, site, !exposed);
      }
    }
  }

  private static boolean isServer(Class<?> type) {
    return type == RedisServer.class || Deployment.class.isAssignableFrom(type);
  }

  private Redis redis() {
    if (backend == Backend.MOCK) {
      return mock().redis();
    }
    if (client == null) {
      // An exclusive client opens no spare connection, whose closing jedis-mock logs as an error.
      client =
          Redis.builder()
              .connectTimeout(CONNECT_TIMEOUT)
              .exclusive(backend == Backend.IN_JVM)
              .uri(uri())
              .connect();
    }
    return client;
  }

  private MockRedis mock() {
    if (mock == null) {
      mock = MockRedis.create(settings);
    }
    return mock;
  }

  private Site site() {
    if (site == null) {
      site = servers.borrow(backend);
    }
    return site;
  }

  private String uri() {
    StringBuilder uri = new StringBuilder(site().uri());
    int fragment = uri.indexOf("#");
    String query = settings.isEmpty() ? "" : "?" + settings;
    return uri.insert(fragment < 0 ? uri.length() : fragment, query).toString();
  }
}

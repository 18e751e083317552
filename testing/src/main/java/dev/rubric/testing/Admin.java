package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.DefaultJedisSocketFactory;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.exceptions.JedisDataException;

/**
 * The kit's own way into a server. It logs in as a user of its own, so it keeps working whatever a
 * test does to the default user, and its random password never opens a stranger's server.
 */
final class Admin {
  static final String USER = "rubric-testing";

  private final String password = UUID.randomUUID().toString();
  private final HostAndPort address;

  Admin(String host, int port) {
    address = new HostAndPort(host, port);
  }

  String password() {
    return password;
  }

  Configuration admit(Configuration configuration) {
    return configuration.with("user", USER, "on", ">" + password, "~*", "&*", "+@all");
  }

  Connection connect(int timeoutMillis) {
    var config = DefaultJedisClientConfig.builder().timeoutMillis(timeoutMillis).build();
    var connection = new Connection(new DefaultJedisSocketFactory(address, config));
    try {
      exchange(connection, List.of("AUTH", USER, password));
      return connection;
    } catch (RuntimeException e) {
      connection.close();
      throw e;
    }
  }

  @Nullable Object call(int timeoutMillis, List<String> words) {
    try (Connection connection = connect(timeoutMillis)) {
      return exchange(connection, words);
    }
  }

  private static @Nullable Object exchange(Connection connection, List<String> words) {
    byte[] name = words.get(0).getBytes(UTF_8);
    connection.sendCommand(() -> name, words.subList(1, words.size()).toArray(String[]::new));
    return decode(connection.getOne());
  }

  private static @Nullable Object decode(@Nullable Object reply) {
    if (reply instanceof byte[] bytes) {
      return new String(bytes, UTF_8);
    }
    if (reply instanceof List<?> elements) {
      return elements.stream().map(Admin::decode).toList();
    }
    if (reply instanceof JedisDataException error) {
      throw error;
    }
    return reply;
  }

  /** Picks a value from the {@code name:value} lines of INFO or CLUSTER INFO. */
  static Optional<String> field(@Nullable Object info, String name) {
    return String.valueOf(info)
        .lines()
        .filter(line -> line.startsWith(name + ":"))
        .map(line -> line.substring(name.length() + 1))
        .findFirst();
  }
}

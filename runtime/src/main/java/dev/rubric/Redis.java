package dev.rubric;

import dev.rubric.internal.Client;
import dev.rubric.support.Fluent;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A client for one deployment: a server, a primary with replicas, Sentinel or Cluster. Make one,
 * share it among all threads and repositories, and close it at the end.
 *
 * <pre>{@code
 * try (Redis redis = Redis.connect("redis://localhost")) {
 *   Scores scores = new ScoresImpl(redis);
 * }
 * }</pre>
 *
 * <p>Only Rubric implements this interface.
 */
public interface Redis extends AutoCloseable {
  /**
   * Connects to the deployment that a URI names.
   *
   * @throws IllegalArgumentException if the URI is not valid
   * @throws UnavailableException if no server can be reached, or it refuses the credentials
   */
  static Redis connect(String uri) {
    return builder().uri(uri).connect();
  }

  /** Connects as {@code REDIS_URL} and the variables beside it say. */
  static Redis fromEnvironment() {
    return builder().environment(System.getenv()).connect();
  }

  /** Returns a builder with the default settings. */
  static RedisBuilder builder() {
    return new RedisBuilder(Client::connect);
  }

  /**
   * Adds a server, such as {@code host:6380}, which is used once it has told its role. In a cluster
   * it is one more node to start discovery from.
   *
   * @throws IllegalStateException under Sentinel, where the sentinels name the servers
   */
  void addServer(String address);

  /** Adds a server with its role, or changes the role that it was given. */
  void addServer(String address, Role role);

  /**
   * Returns the addresses of the servers in use, each primary before its replicas. A lazy client
   * has none until it has reached its deployment.
   */
  default Map<String, Role> servers() {
    return Fluent.servers(this);
  }

  /**
   * Starts a command that is known only at run time.
   *
   * <pre>{@code
   * Reply name = redis.command("HGET").key("user:" + id).arg("name").execute();
   * }</pre>
   *
   * @param name in any letter case, and with its subcommand if you like, but with no argument
   * @throws IllegalArgumentException if that is not the name of a command
   */
  default CommandCall command(String name) {
    return Fluent.command(this, name);
  }

  /**
   * Returns a script that is known only at run time. Nothing is sent yet.
   *
   * @param name what failures call the script, such as its file name
   */
  default RedisScript script(String name, String lua) {
    return Fluent.script(this, name, lua);
  }

  /** Returns a new pipeline: calls that are sent together and run in order, but not atomically. */
  Batch pipeline();

  /** Returns a new MULTI/EXEC transaction. In a cluster, all its keys must share a slot. */
  Batch transaction();

  /** The same as {@link #transact(int, Function)}, with 32 attempts. */
  default <T extends @Nullable Object> T transact(Function<Transaction, T> body) {
    return transact(32, body);
  }

  /**
   * Runs an optimistic transaction. The body watches keys, reads, decides, and queues calls, which
   * run atomically when it returns. If a watched key has changed by then, none of them runs and the
   * body is called again. Its reads, on its own thread, always go to the primary.
   *
   * <pre>{@code
   * boolean sold = redis.transact(tx -> {
   *   stock.watch(sku);
   *   if (stock.count(sku) == 0) return false;
   *   stock.in(tx).decrement(sku);
   *   return true;
   * });
   * }</pre>
   *
   * @return what the body returned in the attempt that ran
   * @throws ConflictException if a watched key changed during every attempt
   * @throws ServerErrorException if a queued call failed; the message says whether the others ran
   */
  <T extends @Nullable Object> T transact(int attempts, Function<Transaction, T> body);

  /** Returns the counters as they stand now. */
  Stats stats();

  /**
   * Refuses new calls, lets accepted ones finish within their deadlines, and then ends every
   * connection and thread. A command that blocks for ever gets the default timeout.
   */
  @Override
  void close();
}

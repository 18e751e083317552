package dev.rubric.internal.config;

import dev.rubric.CallListener;
import dev.rubric.Role;
import dev.rubric.annotations.ReadFrom;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a client is told, already checked.
 *
 * @param servers empty exactly when there are sentinels
 * @param lazy whether to return from connecting without waiting for a server
 */
public record Settings(
    List<Server> servers,
    @Nullable Sentinels sentinels,
    Access access,
    Calls calls,
    Routing routing,
    Connections connections,
    boolean lazy,
    List<CallListener> listeners) {

  /** A server that the user named, with its role if they gave one. */
  public record Server(Address address, @Nullable Role role) {}

  /**
   * The sentinels that know where the primary called {@code name} is.
   *
   * @param timeout for one sentinel's answer to one question
   */
  public record Sentinels(
      String name, List<Address> addresses, Access access, Duration timeout, Duration poll) {}

  /** The limits of a call that sets none of its own, of all waiting calls, and of the cache. */
  public record Calls(
      Duration timeout, int retries, int maxRedirects, long maxQueuedBytes, long maxCacheBytes) {}

  /**
   * How a server is chosen.
   *
   * @param readFrom never {@code INHERIT}
   * @param weights how far an address is: zero or more, and lower is nearer
   * @param sickTime how long a failing server is tried last
   * @param refreshInterval how often roles and slots are looked at while nothing fails
   * @param minRefreshInterval the least time between two such looks, however much fails
   */
  public record Routing(
      ReadFrom readFrom,
      boolean primaryOnly,
      ToIntFunction<InetAddress> weights,
      Duration sickTime,
      Duration refreshInterval,
      Duration minRefreshInterval) {}

  /**
   * The connections to one server.
   *
   * @param exclusive whether each call holds a connection alone
   * @param max the most that carry calls
   * @param maxAge null for no limit
   */
  public record Connections(boolean exclusive, int max, @Nullable Duration maxAge) {}
}

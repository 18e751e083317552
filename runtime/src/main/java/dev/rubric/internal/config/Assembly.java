package dev.rubric.internal.config;

import dev.rubric.Protocol;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.config.Settings.Calls;
import dev.rubric.internal.config.Settings.Connections;
import dev.rubric.internal.config.Settings.Routing;
import dev.rubric.internal.config.Settings.Sentinels;
import dev.rubric.internal.config.Settings.Server;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a draft into settings: fills in the defaults and refuses contradictions. */
public final class Assembly {
  private final Draft draft;

  private Assembly(Draft draft) {
    this.draft = draft;
  }

  /** The settings that {@code draft} adds up to. Reads the TLS files that it names. */
  public static Settings of(Draft draft) {
    return new Assembly(draft).settings();
  }

  private Settings settings() {
    List<Server> servers = servers();
    Access access = access();
    for (Server server : servers) {
      requireReachable(server.address(), access);
    }
    return new Settings(
        servers,
        sentinels(access),
        access,
        calls(),
        routing(),
        connections(),
        draft.get(Option.LAZY, false),
        draft.listeners());
  }

  private List<Server> servers() {
    List<Server> servers = draft.servers();
    if (draft.has(Option.SENTINELS)) {
      if (!servers.isEmpty()) {
        throw new IllegalStateException(
            "Both servers and sentinels are given, but sentinels name the servers themselves. A URI beside sentinels has no host: redis://user:password@/0.");
      }
    } else if (servers.isEmpty()) {
      if (draft.scheme() != null) {
        // Often a variable that was not set. Its password is not meant for localhost.
        throw new IllegalStateException("The URI has no host, and no server or sentinel is given.");
      }
      return List.of(new Server(new Address.Tcp("localhost", Hosts.SERVER_PORT), null));
    }
    return servers;
  }

  private Access access() {
    return new Access(
        Logins.ofServers(draft),
        Encryption.ofServers(draft),
        draft.get(Option.CONNECT_TIMEOUT, Duration.ofSeconds(1)),
        draft.get(Option.PROTOCOL, Protocol.AUTO),
        draft.get(Option.DATABASE, 0),
        draft.find(Option.CLIENT_NAME));
  }

  private @Nullable Sentinels sentinels(Access servers) {
    List<Address> addresses = draft.find(Option.SENTINELS);
    if (addresses == null) {
      for (Option option : Option.values()) {
        if (draft.has(option) && option.toString().startsWith("sentinel")) {
          throw new IllegalStateException(option + " is set, but no sentinels are given.");
        }
      }
      return null;
    }
    String name = draft.find(Option.SENTINEL_NAME);
    if (name == null) {
      throw new IllegalStateException(
          "Sentinels need the primary's name: #name at the end of the URI, sentinelName, or REDIS_SENTINEL_NAME.");
    }
    Duration timeout = draft.get(Option.SENTINEL_TIMEOUT, Duration.ofMillis(500));
    Access access =
        new Access(
            Logins.ofSentinels(draft),
            Encryption.ofSentinels(draft, servers.tls()),
            timeout,
            servers.protocol(),
            0,
            servers.clientName());
    for (Address address : addresses) {
      requireReachable(address, access);
    }
    return new Sentinels(
        name,
        addresses,
        access,
        timeout,
        draft.get(Option.SENTINEL_POLL_INTERVAL, Duration.ofSeconds(1)));
  }

  private Calls calls() {
    return new Calls(
        draft.get(Option.TIMEOUT, Duration.ofSeconds(2)),
        draft.get(Option.RETRIES, 3),
        draft.get(Option.MAX_REDIRECTS, 32),
        draft.get(
            Option.MAX_QUEUED_BYTES, Math.min(Runtime.getRuntime().maxMemory() / 8, 256L << 20)),
        draft.get(
            Option.MAX_CACHE_BYTES, Math.min(Runtime.getRuntime().maxMemory() / 16, 64L << 20)));
  }

  private Routing routing() {
    Duration refresh = draft.get(Option.REFRESH_INTERVAL, Duration.ofSeconds(30));
    Duration minRefresh =
        draft.get(Option.MIN_REFRESH_INTERVAL, Duration.ofMillis(Math.min(50, refresh.toMillis())));
    if (minRefresh.compareTo(refresh) > 0) {
      throw new IllegalStateException("minRefreshInterval is longer than refreshInterval.");
    }
    return new Routing(
        draft.get(Option.READ_FROM, ReadFrom.PRIMARY),
        draft.get(Option.PRIMARY_ONLY, false),
        draft.get(Option.SUBNETS, Subnets.NONE),
        draft.get(Option.SICK_TIME, Duration.ofSeconds(5)),
        refresh,
        minRefresh);
  }

  private Connections connections() {
    return new Connections(
        draft.get(Option.EXCLUSIVE, false),
        draft.get(Option.MAX_CONNECTIONS, 64),
        draft.find(Option.MAX_CONNECTION_AGE));
  }

  private static void requireReachable(Address address, Access access) {
    if (address instanceof Address.Unix && access.tls() != null) {
      throw new IllegalStateException("TLS is on, but servers speak no TLS on a UNIX socket.");
    }
  }
}

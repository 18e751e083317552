package dev.rubric.testing;

import java.util.Collections;
import java.util.List;

/**
 * A primary and its replicas, watched by sentinels. A majority of the sentinels fails the primary
 * over once it has been silent for a second.
 */
public final class SentinelDeployment implements Deployment {
  /** The name under which the sentinels know the primary. */
  public static final String NAME = "main";

  private final List<RedisServer> servers;
  private final List<RedisServer> sentinels;
  private final ServerOptions options;

  private SentinelDeployment(
      List<RedisServer> servers, List<RedisServer> sentinels, ServerOptions options) {
    this.servers = servers;
    this.sentinels = sentinels;
    this.options = options;
  }

  /** Starts the deployment and waits until every sentinel knows every other process. */
  public static SentinelDeployment start(int replicas, int sentinels) {
    return start(replicas, sentinels, ServerOptions.defaults(), ServerOptions.defaults());
  }

  /**
   * Like {@link #start(int, int)}, with options. The passwords may differ, but a sentinel reaches
   * servers and other sentinels in the same way: either both use TLS or neither does.
   */
  public static SentinelDeployment start(
      int replicas, int sentinels, ServerOptions forServers, ServerOptions forSentinels) {
    Fleet.requireAtLeast(0, replicas, "replicas");
    Fleet.requireAtLeast(1, sentinels, "sentinels");
    if (!forServers.scheme().equals(forSentinels.scheme())) {
      throw new IllegalArgumentException("Give TLS to both servers and sentinels, or to neither.");
    }
    if (forSentinels.proxied) {
      throw new IllegalArgumentException("Only servers can be proxied, not sentinels.");
    }
    return Fleet.form(
        fleet -> {
          List<RedisServer> servers = fleet.startReplicated(replicas, forServers);
          Configuration watching = watching(servers.get(0), sentinels / 2 + 1, forServers);
          var deployment =
              new SentinelDeployment(
                  servers,
                  fleet.start(sentinels, forSentinels.arguments("--sentinel"), watching),
                  forServers);
          deployment.introduceSentinels();
          return deployment;
        });
  }

  private static Configuration watching(RedisServer primary, int quorum, ServerOptions options) {
    Configuration configuration =
        Configuration.EMPTY
            .with("sentinel monitor", NAME, primary.host(), primary.port(), quorum)
            .with("sentinel down-after-milliseconds", NAME, 1_000)
            .with("sentinel failover-timeout", NAME, 4_000)
            .with("sentinel parallel-syncs", NAME, 16);
    return options.password == null
        ? configuration
        : configuration.with("sentinel auth-pass", NAME, options.password);
  }

  /** Passes on each sentinel's greeting, which it would first send itself after two seconds. */
  private void introduceSentinels() {
    RedisServer primary = servers.get(0);
    for (RedisServer newcomer : sentinels) {
      String hello =
          "%s,%s,%s,0,%s,%s,%s,0"
              .formatted(
                  newcomer.host(),
                  newcomer.port(),
                  newcomer.call("SENTINEL", "MYID"),
                  NAME,
                  primary.host(),
                  primary.port());
      for (RedisServer sentinel : sentinels) {
        if (!sentinel.equals(newcomer)) {
          sentinel.call("PUBLISH", "__sentinel__:hello", hello);
        }
      }
    }
    for (RedisServer sentinel : sentinels) {
      Wait.until(
          sentinel + " knows its replicas and peers",
          () ->
              count(sentinel, "REPLICAS", "master-link-status", "ok") == servers.size() - 1
                  && count(sentinel, "SENTINELS", "flags", "sentinel") == sentinels.size() - 1);
    }
  }

  private static long count(RedisServer sentinel, String kind, String field, String value) {
    return sentinel.list("SENTINEL", kind, NAME).stream()
        .filter(row -> Collections.indexOfSubList((List<?>) row, List.of(field, value)) >= 0)
        .count();
  }

  /** Returns the sentinels, running or not. */
  public List<RedisServer> sentinels() {
    return sentinels;
  }

  /** Returns the primary, as the first running sentinel names it now. */
  public RedisServer primary() {
    Object port =
        Fleet.firstRunning(sentinels).list("SENTINEL", "GET-MASTER-ADDR-BY-NAME", NAME).get(1);
    return servers.stream()
        .filter(server -> Integer.toString(server.port()).equals(port))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the running servers that follow the present primary. */
  public List<RedisServer> replicas() {
    return Replication.replicas(servers, primary());
  }

  /**
   * Asks the first running sentinel for a failover, and returns the new primary as soon as that
   * sentinel names it. As in production, the old primary accepts writes for some seconds more. One
   * that still does after an earlier failover is made a replica first.
   */
  public RedisServer failover() {
    RedisServer old = primary();
    for (RedisServer server : servers) {
      // The sentinel would promote it with the data that it had when it was replaced.
      if (!server.equals(old) && server.isRunning() && Replication.isPrimary(server)) {
        server.call("REPLICAOF", old.host(), Integer.toString(old.port()));
        awaitReplication();
      }
    }
    RedisServer sentinel = Fleet.firstRunning(sentinels);
    Wait.until(
        "a sentinel starts a failover",
        () -> "OK".equals(sentinel.call("SENTINEL", "FAILOVER", NAME)));
    Wait.until("a replica is promoted", () -> !primary().equals(old));
    return primary();
  }

  @Override
  public List<RedisServer> servers() {
    return servers;
  }

  @Override
  public String uri() {
    return options.scheme() + "-sentinel://" + Fleet.addresses(sentinels) + "/0#" + NAME;
  }

  @Override
  public void close() {
    sentinels.forEach(RedisServer::close);
    servers.forEach(RedisServer::close);
  }
}

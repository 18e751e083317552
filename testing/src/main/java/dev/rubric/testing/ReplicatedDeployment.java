package dev.rubric.testing;

import java.util.List;

/** A primary with replicas, and nothing that would fail it over. */
public final class ReplicatedDeployment implements Deployment {
  private final List<RedisServer> servers;
  private final ServerOptions options;

  private ReplicatedDeployment(List<RedisServer> servers, ServerOptions options) {
    this.servers = servers;
    this.options = options;
  }

  /** Starts a primary and this many replicas, and waits until they are in sync. */
  public static ReplicatedDeployment start(int replicas) {
    return start(replicas, ServerOptions.defaults());
  }

  /** Like {@link #start(int)}, with options for every server. */
  public static ReplicatedDeployment start(int replicas, ServerOptions options) {
    Fleet.requireAtLeast(0, replicas, "replicas");
    return Fleet.form(
        fleet -> new ReplicatedDeployment(fleet.startReplicated(replicas, options), options));
  }

  /** Returns the server that was started as the primary. */
  public RedisServer primary() {
    return servers.get(0);
  }

  /** Returns the servers that were started as replicas. */
  public List<RedisServer> replicas() {
    return servers.subList(1, servers.size());
  }

  @Override
  public List<RedisServer> servers() {
    return servers;
  }

  @Override
  public String uri() {
    return options.scheme() + "://" + Fleet.addresses(servers);
  }

  @Override
  public void close() {
    servers.forEach(RedisServer::close);
  }
}

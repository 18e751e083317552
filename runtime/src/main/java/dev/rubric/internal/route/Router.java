package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.Role;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.wire.Trouble;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says where calls go, under any topology. Thread-safe, and never blocks. */
public final class Router {
  private static final Placement ANY_SLOT = new Placement.Slot(0);

  private final Environment environment;
  private final Settings.Routing routing;
  private final Discovery discovery;

  /** Hears the result of each look at the deployment, on the timer thread. */
  public interface Listener {
    /** From the first of these on, jobs can be placed. */
    void discovered();

    void notDiscovered(Trouble trouble);

    /**
     * Runs a change of routes, in which queued calls move on, so that no new call overtakes them.
     */
    void rerouting(Runnable change);
  }

  public Router(Environment environment, Listener listener) {
    this.environment = environment;
    routing = environment.settings().routing();
    discovery = new Discovery(environment, listener);
  }

  /** Starts looking at the deployment. */
  public void start() {
    Settings.Sentinels sentinels = environment.settings().sentinels();
    discovery.repeat(sentinels == null ? routing.refreshInterval() : sentinels.poll());
  }

  /** Has the deployment looked at again as soon as the rate limit allows. */
  public void refresh() {
    discovery.request();
  }

  public Placement place(Job job) {
    return discovery.topology() instanceof Cluster cluster
        ? Sharding.place(job, cluster.map())
        : ANY_SLOT;
  }

  /** Returns the server for an attempt, or null if there is none at present. */
  public @Nullable Node choose(Placement placement, Policy policy, @Nullable Node justFailed) {
    if (placement instanceof Placement.Slot slot) {
      Shard shard = discovery.topology().shard(slot.slot());
      return shard == null ? null : shard.choose(readFrom(policy), justFailed);
    }
    if (placement instanceof Placement.Server server) {
      for (Node node : servers().keySet()) {
        if (node.address().equals(server.address())) {
          return node;
        }
      }
    }
    return null;
  }

  /** Returns the servers in use, each primary before its replicas. */
  public Map<Node, Role> servers() {
    Map<Node, Role> servers = new LinkedHashMap<>();
    for (int slot : slotOfEachPrimary()) {
      Shard shard = discovery.topology().shard(slot);
      if (shard != null) {
        if (shard.primary() != null) {
          servers.put(shard.primary(), Role.PRIMARY);
        }
        shard.nodes().forEach(node -> servers.putIfAbsent(node, Role.REPLICA));
      }
    }
    return servers;
  }

  /** Returns one slot of each primary, and one more if some slots have none. */
  public Collection<Integer> slotOfEachPrimary() {
    return discovery.topology() instanceof Cluster cluster
        ? cluster.map().slotOfEachPrimary()
        : List.of(0);
  }

  public @Nullable Node primary(int slot) {
    Shard shard = discovery.topology().shard(slot);
    return shard == null ? null : shard.primary();
  }

  /** Returns which servers may answer a method's calls. */
  public ReadFrom readFrom(Policy policy) {
    if (policy.safety() != Policy.Safety.READ_ONLY || routing.primaryOnly()) {
      return ReadFrom.PRIMARY;
    }
    return policy.readFrom() == ReadFrom.INHERIT ? routing.readFrom() : policy.readFrom();
  }

  public int shardCount() {
    return discovery.topology() instanceof Cluster cluster
        ? Math.max(1, cluster.map().shards().size())
        : 1;
  }

  public boolean isCluster() {
    return discovery.topology() instanceof Cluster;
  }

  /** Learns from a MOVED or ASK, and returns the node that it names, or null if it names none. */
  public @Nullable Node follow(Reply.Failure error, Node from) {
    Redirect redirect = Redirect.parse(error, from.address());
    return redirect != null && discovery.topology() instanceof Cluster cluster
        ? cluster.redirected(redirect)
        : null;
  }

  /** Adds a server to a list, or a starting node to a cluster. */
  public void add(Settings.Server server) {
    if (environment.settings().sentinels() != null) {
      throw new IllegalStateException("Servers cannot be added: the sentinels name them.");
    }
    environment
        .threads()
        .later(
            0,
            () -> {
              discovery.topology().add(server);
              discovery.request();
            });
  }

  public void close() {
    discovery.stop();
  }
}

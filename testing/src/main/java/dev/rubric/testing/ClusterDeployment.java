package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import redis.clients.jedis.util.JedisClusterCRC16;

/** A Redis Cluster whose nodes count as failed after 1.5 s of silence. */
public final class ClusterDeployment implements Deployment {
  private final List<RedisServer> nodes;
  private final List<String> ids;
  private final ServerOptions options;

  private ClusterDeployment(List<RedisServer> nodes, ServerOptions options) {
    this.nodes = nodes;
    this.ids = nodes.stream().map(ClusterFormation::id).toList();
    this.options = options;
  }

  /**
   * Starts a cluster and waits until all nodes serve and agree, which takes two to four seconds.
   * The primaries come first in {@link #servers}, and own equal ranges of slots in that order.
   */
  public static ClusterDeployment start(int primaries, int replicasEach) {
    return start(primaries, replicasEach, ServerOptions.defaults());
  }

  /** Like {@link #start(int, int)}, with options for every node. */
  public static ClusterDeployment start(int primaries, int replicasEach, ServerOptions options) {
    Fleet.requireAtLeast(1, primaries, "primaries");
    Fleet.requireAtLeast(0, replicasEach, "replicasEach");
    return Fleet.form(
        fleet -> {
          int count = primaries * (1 + replicasEach);
          var nodes = fleet.start(count, options, ClusterFormation.configuration(options));
          ClusterFormation.join(nodes, primaries);
          return new ClusterDeployment(nodes, options);
        });
  }

  /** Returns a key's slot. */
  public static int slot(String key) {
    return JedisClusterCRC16.getSlot(key.getBytes(UTF_8));
  }

  /** Returns the running nodes that are primaries now. */
  public List<RedisServer> primaries() {
    return nodes.stream().filter(node -> node.isRunning() && Replication.isPrimary(node)).toList();
  }

  /** Returns the running nodes that follow this primary now. */
  public List<RedisServer> replicasOf(RedisServer primary) {
    return Replication.replicas(nodes, primary);
  }

  /** Returns the primary that owns a key's slot, as the first running node sees it now. */
  public RedisServer owner(String key) {
    return owner(slot(key));
  }

  /** Returns the primary that owns a slot, as the first running node sees it now. */
  public RedisServer owner(int slot) {
    return owner(SlotRange.seenBy(Fleet.firstRunning(nodes)), slot);
  }

  private RedisServer owner(List<SlotRange> ranges, int slot) {
    Objects.checkIndex(slot, ClusterFormation.SLOTS);
    SlotRange range = ranges.stream().filter(r -> r.contains(slot)).findFirst().orElseThrow();
    return nodes.get(ids.indexOf(range.primary()));
  }

  /** Moves the slots from first to last, both included, key by key. The target's own stay put. */
  public void migrate(int first, int last, RedisServer target) {
    Objects.checkFromToIndex(first, last + 1, ClusterFormation.SLOTS);
    List<SlotRange> ranges = SlotRange.seenBy(Fleet.firstRunning(nodes));
    for (int slot = first; slot <= last; slot++) {
      RedisServer source = owner(ranges, slot);
      if (!source.equals(target)) {
        new SlotMigration(this, slot, source, target).handOver();
      }
    }
    awaitAgreement();
  }

  /** Marks a slot as migrating to another primary, and moves no key yet. */
  public SlotMigration beginMigration(int slot, RedisServer target) {
    return new SlotMigration(this, slot, owner(slot), target);
  }

  /** Promotes a replica with CLUSTER FAILOVER, and waits until all running nodes know. */
  public void failover(RedisServer replica) {
    awaitReplication();
    replica.call("CLUSTER", "FAILOVER");
    Wait.until(replica + " is promoted", () -> Replication.isPrimary(replica));
    awaitAgreement();
  }

  /**
   * Waits until all running nodes serve and agree on the slots. Right after a kill they still agree
   * on the dead node, so first wait for {@link #owner} to change.
   */
  public void awaitAgreement() {
    Wait.until("the cluster's nodes agree", () -> ClusterFormation.agree(nodes));
  }

  String id(RedisServer node) {
    if (!nodes.contains(node)) {
      throw new IllegalArgumentException(node + " is not part of this cluster.");
    }
    return ids.get(nodes.indexOf(node));
  }

  @Override
  public List<RedisServer> servers() {
    return nodes;
  }

  @Override
  public String uri() {
    return options.scheme() + "://" + Fleet.addresses(nodes);
  }

  @Override
  public void close() {
    nodes.forEach(RedisServer::close);
  }
}

package dev.rubric.testing;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins empty nodes into a cluster, and tells when they all see it the same way. */
final class ClusterFormation {
  static final int SLOTS = 16_384;

  private ClusterFormation() {}

  static Configuration configuration(ServerOptions options) {
    return Configuration.DATA
        .with("cluster-enabled", "yes")
        .with("cluster-announce-ip", options.host())
        .with("cluster-node-timeout", 1_500)
        .with("cluster-replica-validity-factor", 0)
        .with("cluster-allow-replica-migration", "no");
  }

  /** The first nodes share the slots evenly, and the others follow them in turn. */
  static void join(List<RedisServer> nodes, int primaries) {
    for (int i = 0; i < nodes.size(); i++) {
      nodes.get(i).call("CLUSTER", "SET-CONFIG-EPOCH", Integer.toString(i + 1));
    }
    for (int i = 0; i < primaries; i++) {
      Stream<String> slots =
          IntStream.range(i * SLOTS / primaries, (i + 1) * SLOTS / primaries)
              .mapToObj(Integer::toString);
      nodes
          .get(i)
          .call(Stream.concat(Stream.of("CLUSTER", "ADDSLOTS"), slots).toArray(String[]::new));
    }
    for (int i = 0; i < nodes.size(); i++) {
      for (RedisServer other : nodes.subList(0, i)) {
        nodes
            .get(i)
            .call(
                "CLUSTER",
                "MEET",
                other.host(),
                Integer.toString(other.port()),
                Integer.toString(other.busPort()));
      }
    }
    for (int i = primaries; i < nodes.size(); i++) {
      RedisServer replica = nodes.get(i);
      String primary = id(nodes.get(i % primaries));
      Wait.until(
          replica + " follows its primary",
          () -> "OK".equals(replica.call("CLUSTER", "REPLICATE", primary)));
    }
    Replication.await(nodes);
    // CLUSTER SLOTS hides a replica until it has received a write.
    nodes.subList(0, primaries).forEach(primary -> primary.call("FLUSHALL"));
    int replicasEach = nodes.size() / primaries - 1;
    Wait.until(
        "the cluster has formed",
        () ->
            agree(nodes)
                && SlotRange.seenBy(nodes.get(0)).stream()
                    .allMatch(range -> range.replicas().size() == replicasEach));
    nodes.forEach(node -> node.call("CONFIG", "RESETSTAT"));
  }

  static boolean agree(List<RedisServer> nodes) {
    List<RedisServer> running = nodes.stream().filter(RedisServer::isRunning).toList();
    return running.stream().allMatch(ClusterFormation::isServing)
        && running.stream().map(SlotRange::seenBy).distinct().count() == 1;
  }

  private static boolean isServing(RedisServer node) {
    return Admin.field(node.call("CLUSTER", "INFO"), "cluster_state").orElseThrow().equals("ok");
  }

  static String id(RedisServer node) {
    return String.valueOf(node.call("CLUSTER", "MYID"));
  }
}

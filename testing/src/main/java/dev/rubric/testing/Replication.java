package dev.rubric.testing;

import java.util.List;

/** Reads the state of replication from the servers themselves. */
final class Replication {
  private Replication() {}

  static boolean isPrimary(RedisServer server) {
    return server.info("role").equals("master");
  }

  static boolean follows(RedisServer replica, RedisServer primary) {
    return replica.info("master_port").equals(Integer.toString(primary.port()));
  }

  static List<RedisServer> replicas(List<RedisServer> servers, RedisServer primary) {
    return servers.stream()
        .filter(server -> server.isRunning() && follows(server, primary))
        .toList();
  }

  static void await(List<RedisServer> servers) {
    for (RedisServer primary : servers) {
      if (primary.isRunning()) {
        long written = offset(primary);
        for (RedisServer replica : replicas(servers, primary)) {
          Wait.until(
              replica + " has caught up",
              () -> replica.info("master_link_status").equals("up") && offset(replica) >= written);
        }
      }
    }
  }

  private static long offset(RedisServer server) {
    return Long.parseLong(server.info("master_repl_offset"));
  }
}

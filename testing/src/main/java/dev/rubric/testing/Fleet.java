package dev.rubric.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Owns a deployment's servers, so that none is left running if it fails to form. */
final class Fleet {
  private final List<RedisServer> members = new ArrayList<>();

  private Fleet() {}

  static <T> T form(Function<Fleet, T> steps) {
    Fleet fleet = new Fleet();
    try {
      return steps.apply(fleet);
    } catch (RuntimeException e) {
      fleet.members.forEach(RedisServer::close);
      throw e;
    }
  }

  List<RedisServer> start(int count, ServerOptions options, Configuration configuration) {
    int first = members.size();
    for (int i = 0; i < count; i++) {
      members.add(RedisServer.start(options, configuration));
    }
    return List.copyOf(members.subList(first, members.size()));
  }

  /** Starts a primary and its replicas, and returns them in that order once they are in sync. */
  List<RedisServer> startReplicated(int replicas, ServerOptions options) {
    RedisServer primary = start(1, options, Configuration.DATA).get(0);
    List<RedisServer> servers = new ArrayList<>(List.of(primary));
    Configuration following = Configuration.DATA.with("replicaof", primary.host(), primary.port());
    servers.addAll(start(replicas, options, following));
    Replication.await(servers);
    return List.copyOf(servers);
  }

  static void requireAtLeast(int least, int count, String what) {
    if (count < least) {
      throw new IllegalArgumentException(
          what + " must be at least " + least + ", not " + count + ".");
    }
  }

  static RedisServer firstRunning(List<RedisServer> servers) {
    return servers.stream()
        .filter(RedisServer::isRunning)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("No server is left to ask."));
  }

  static String addresses(List<RedisServer> servers) {
    return servers.stream().map(RedisServer::address).collect(Collectors.joining(","));
  }
}

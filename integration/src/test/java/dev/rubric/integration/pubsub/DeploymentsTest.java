package dev.rubric.integration.pubsub;

import static dev.rubric.integration.Support.eventually;
import static dev.rubric.integration.pubsub.Heard.GAP;
import static dev.rubric.integration.pubsub.Requests.channels;
import static dev.rubric.integration.pubsub.Requests.hasShardChannels;
import static dev.rubric.integration.pubsub.Requests.patterns;
import static dev.rubric.integration.pubsub.Requests.shardChannels;
import static dev.rubric.integration.pubsub.Requests.subscribedConnections;
import static dev.rubric.integration.pubsub.Requests.subscribers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Redis;
import dev.rubric.Subscription;
import dev.rubric.support.Request;
import dev.rubric.support.Subscriber;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import dev.rubric.testing.SlotMigration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;

/** Deployments are slow to start, so each test has a client for each protocol at once. */
@Timeout(120)
class DeploymentsTest {
  private final List<Redis> clients = new ArrayList<>();
  private final List<Subscription> subscriptions = new ArrayList<>();

  @AfterEach
  void disconnect() {
    clients.forEach(Redis::close);
  }

  @Test
  void followsSentinelToTheNewPrimary() {
    try (SentinelDeployment deployment = SentinelDeployment.start(1, 1)) {
      connect(deployment.uri());
      List<Heard> listeners = subscribe(channels("a"));
      listeners.addAll(subscribe(patterns("a*")));
      deployment.primary().call("PUBLISH", "a", "1");
      expect(listeners, "a=1");

      RedisServer promoted = deployment.failover();

      expect(listeners, GAP);
      expectRecovery(listeners, promoted, "PUBLISH", "a");
      assertThat(subscribers(promoted, "a")).isEqualTo(2);
    }
  }

  @Test
  void hearsEveryNodeOfAClusterAndLeavesOneThatIsDead() {
    try (ClusterDeployment cluster = ClusterDeployment.start(2, 0)) {
      connect(cluster.uri());
      List<Heard> listeners = subscribe(channels("a"));
      listeners.addAll(subscribe(patterns("a*")));
      for (RedisServer server : cluster.servers()) {
        server.call("PUBLISH", "a", server.address());
        expect(listeners, "a=" + server.address());
      }
      RedisServer survivor = other(cluster, "a");

      cluster.owner("a").kill();

      expect(listeners.subList(0, 2), GAP);
      expectRecovery(listeners, survivor, "PUBLISH", "a");
    }
  }

  @Test
  @EnabledIf("serverHasShardChannels")
  void shardChannelsSpanSlotsAndFollowThem() {
    try (ClusterDeployment cluster = ClusterDeployment.start(3, 1)) {
      connect(cluster.uri());
      String[] names = IntStream.range(0, 20).mapToObj(i -> "c" + i).toArray(String[]::new);
      List<Heard> spread = subscribe(shardChannels(names));
      List<Heard> moving = subscribe(shardChannels("a"));
      for (String name : names) {
        cluster.owner(name).call("SPUBLISH", name, "1");
        expect(spread, name + "=1");
      }
      assertThat(cluster.primaries()).allMatch(node -> subscribedConnections(node) == 2);

      RedisServer source = cluster.owner("a");
      RedisServer target = other(cluster, "a");
      SlotMigration migration = cluster.beginMigration(ClusterDeployment.slot("a"), target);
      source.call("SPUBLISH", "a", "during");
      expect(moving, "a=during");
      migration.finish();
      expect(moving, GAP);
      expectRecovery(moving, target, "SPUBLISH", "a");
      assertThat(spread).allMatch(heard -> heard.events.isEmpty());

      RedisServer replica = cluster.replicasOf(target).get(0);
      cluster.failover(replica);
      expect(moving, GAP);
      expectRecovery(moving, replica, "SPUBLISH", "a");

      cluster.awaitReplication();
      replica.kill();
      eventually(() -> assertThat(target.info("role")).isEqualTo("master"));
      eventually(() -> assertThat((String) target.call("CLUSTER", "INFO")).contains("state:ok"));
      expect(moving, GAP);
      expectRecovery(moving, target, "SPUBLISH", "a");

      subscriptions.forEach(Subscription::close);
      eventually(
          () ->
              assertThat(cluster.servers())
                  .filteredOn(RedisServer::isRunning)
                  .allMatch(node -> subscribedConnections(node) == 0));
    }
  }

  static boolean serverHasShardChannels() {
    try (RedisServer server = RedisServer.start()) {
      return hasShardChannels(server);
    }
  }

  private void connect(String uri) {
    for (String protocol : List.of("resp2", "resp3")) {
      String settings = "?timeout=30s&connectTimeout=10s&protocol=" + protocol;
      clients.add(Redis.connect(uri.replaceFirst("#|$", settings + "$0")));
    }
  }

  private List<Heard> subscribe(Request<String> request) {
    List<Heard> listeners = new ArrayList<>();
    for (Redis redis : clients) {
      Heard heard = new Heard();
      subscriptions.add(Subscriber.of(redis).subscribe(request, heard));
      listeners.add(heard);
    }
    return listeners;
  }

  private static void expect(List<Heard> listeners, String event) {
    listeners.forEach(heard -> heard.expect(event));
  }

  /** A failover can cut a subscription more than once, so a message may be lost: never silently. */
  private static void expectRecovery(
      List<Heard> listeners, RedisServer server, String command, String channel) {
    List<Object> events;
    String sent;
    do {
      sent = UUID.randomUUID().toString();
      server.call(command, channel, sent);
      String message = channel + "=" + sent;
      events = listeners.stream().map(heard -> gapOr(message, heard)).toList();
    } while (events.contains(GAP));
    assertThat(events).containsOnly(channel + "=" + sent);
  }

  private static Object gapOr(String message, Heard heard) {
    Object event = heard.next();
    while (!event.equals(GAP) && !event.equals(message)) {
      event = heard.next();
    }
    return event;
  }

  private static RedisServer other(ClusterDeployment cluster, String channel) {
    RedisServer owner = cluster.owner(channel);
    return cluster.primaries().stream().filter(node -> !node.equals(owner)).findFirst().get();
  }
}

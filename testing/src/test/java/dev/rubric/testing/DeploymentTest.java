package dev.rubric.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DeploymentTest {
  @AutoClose private static final Certificates CERTIFICATES = Certificates.create();
  private static final ServerOptions SECURE =
      ServerOptions.defaults().password("secret").tls(CERTIFICATES.server());

  @Test
  void replicasFollowThePrimary() {
    try (var deployment = ReplicatedDeployment.start(2, SECURE.ipv6())) {
      deployment.primary().call("SET", "k", "v");
      deployment.awaitReplication();
      assertThat(deployment.replicas())
          .extracting(replica -> replica.call("GET", "k"))
          .containsExactly("v", "v");
      deployment.primary().restart();
      assertThat(deployment.primary().call("DBSIZE")).isEqualTo(0L);
    }
  }

  @Test
  void sentinelsFailOverOnRequest() {
    try (var deployment = SentinelDeployment.start(1, 2, SECURE, SECURE.password("other"))) {
      RedisServer replica = deployment.replicas().get(0);
      assertThat(deployment.failover()).isSameAs(replica);
      assertThat(replica.call("SET", "k", "v")).isEqualTo("OK");
      deployment.sentinels().get(0).restart();
      assertThat(deployment.primary()).isSameAs(replica);
    }
  }

  @Test
  void aSecondSentinelFailoverKeepsWhatWasWrittenAfterTheFirst() {
    try (var deployment = SentinelDeployment.start(1, 1)) {
      deployment.failover().call("SET", "k", "v");
      assertThat(deployment.failover().call("GET", "k")).isEqualTo("v");
    }
  }

  @Test
  void sentinelsReplaceADeadPrimary() {
    try (var deployment = SentinelDeployment.start(1, 3)) {
      RedisServer replica = deployment.replicas().get(0);
      deployment.primary().kill();
      await().atMost(Duration.ofSeconds(60)).until(() -> deployment.primary().equals(replica));
      assertThat(replica.info("role")).isEqualTo("master");
    }
  }

  @Test
  void aClusterRedirectsDuringAMigrationAndFailsOver() {
    try (var cluster = ClusterDeployment.start(3, 1, SECURE)) {
      int slot = ClusterDeployment.slot("{b}");
      RedisServer source = cluster.owner(slot);
      RedisServer target = cluster.primaries().get(1);
      source.call("MSET", "{b}1", "1", "{b}2", "2");

      SlotMigration migration = cluster.beginMigration(slot, target);
      migration.moveKeys("{b}1");
      assertThatThrownBy(() -> source.call("GET", "{b}1")).hasMessageStartingWith("ASK");
      assertThat(source.call("GET", "{b}2")).isEqualTo("2");
      migration.finish();
      assertThatThrownBy(() -> source.call("GET", "{b}2")).hasMessageStartingWith("MOVED");

      RedisServer replica = cluster.replicasOf(target).get(0);
      cluster.failover(replica);
      assertThat(cluster.owner("{b}1")).isSameAs(replica);
      assertThat(replica.call("GET", "{b}2")).isEqualTo("2");
    }
  }

  @Test
  void aClusterMovesManySlotsWithTheirKeys() {
    try (var cluster = ClusterDeployment.start(3, 0)) {
      int slot = ClusterDeployment.slot("{b}");
      RedisServer target = cluster.primaries().get(2);
      String fill = "for i = 1, 250 do redis.call('SET', KEYS[1] .. '\\255' .. i, i) end";
      cluster.owner(slot).call("EVAL", fill, "1", "{b}");
      cluster.migrate(slot - 999, slot, target);
      assertThat(cluster.owner(slot - 999)).isSameAs(target);
      assertThat(cluster.owner(slot + 1)).isNotSameAs(target);
      assertThat(target.call("DBSIZE")).isEqualTo(250L);
    }
  }
}

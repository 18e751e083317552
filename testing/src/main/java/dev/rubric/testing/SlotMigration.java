package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.MigrateParams;

/**
 * A slot on its way to another primary. Until it is finished, the source answers ASK for a key that
 * has moved or does not exist, and TRYAGAIN for a command whose keys are on both sides.
 */
public final class SlotMigration {
  private static final int BATCH = 100;

  private final ClusterDeployment cluster;
  private final int slot;
  private final RedisServer source;
  private final RedisServer target;

  SlotMigration(ClusterDeployment cluster, int slot, RedisServer source, RedisServer target) {
    this.cluster = cluster;
    this.slot = slot;
    this.source = source;
    this.target = target;
    String targetId = cluster.id(target);
    setSlot(target, "IMPORTING", cluster.id(source));
    setSlot(source, "MIGRATING", targetId);
  }

  /** Moves these keys of the slot, and leaves the others where they are. */
  public void moveKeys(String... keys) {
    try (Jedis jedis = source.jedis()) {
      move(jedis, Arrays.stream(keys).map(key -> key.getBytes(UTF_8)).toList());
    }
  }

  /** Moves the remaining keys, gives the slot to the target, and waits until all nodes know. */
  public void finish() {
    handOver();
    cluster.awaitAgreement();
  }

  void handOver() {
    try (Jedis jedis = source.jedis()) {
      while (true) {
        List<byte[]> keys = jedis.clusterGetKeysInSlotBinary(slot, BATCH);
        if (keys.isEmpty()) {
          break;
        }
        move(jedis, keys);
      }
    }
    // The target goes first, or each of the two would redirect to the other.
    setSlot(target, "NODE", cluster.id(target));
    setSlot(source, "NODE", cluster.id(target));
  }

  private void move(Jedis jedis, List<byte[]> keys) {
    MigrateParams login = new MigrateParams().auth2(Admin.USER, target.adminPassword());
    jedis.migrate(target.host(), target.port(), 10_000, login, keys.toArray(byte[][]::new));
  }

  private void setSlot(RedisServer node, String state, String id) {
    node.call("CLUSTER", "SETSLOT", Integer.toString(slot), state, id);
  }
}

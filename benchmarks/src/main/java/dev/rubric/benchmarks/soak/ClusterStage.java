package dev.rubric.benchmarks.soak;

import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import dev.rubric.testing.SlotMigration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Three primaries with a replica each, which stands for election only when it is told to. */
final class ClusterStage extends Stage {
  private static final String NO_FAILOVER = "cluster-replica-no-failover";

  private final ClusterDeployment cluster;

  private ClusterStage(ClusterDeployment cluster) {
    super(cluster);
    this.cluster = cluster;
  }

  static Stage start() {
    ServerOptions options =
        OPTIONS.arguments("--" + NO_FAILOVER, "yes", "--cluster-require-full-coverage", "no");
    return new ClusterStage(ClusterDeployment.start(3, 1, options));
  }

  @Override
  List<Fault> faults() {
    List<Fault> faults = super.faults();
    faults.addAll(failovers(this::lose));
    faults.add(
        Fault.lossless(
            "healthy primary replaced", random -> cluster.failover(replicaOf(anyPrimary(random)))));
    faults.addAll(Collections.nCopies(3, Fault.lossless("slot moved", this::moveSlot)));
    return faults;
  }

  private Failover lose(Random random, Consumer<RedisServer> stop, Consumer<RedisServer> revive) {
    RedisServer old = anyPrimary(random);
    RedisServer heir = replicaOf(old);
    long began = Clock.now();
    heir.call("CONFIG", "SET", NO_FAILOVER, "no");
    stop.accept(old);
    Clock.await(heir + " is elected", () -> heir.info("role").equals("master"));
    heir.call("CONFIG", "SET", NO_FAILOVER, "yes");
    revive.accept(old);
    Clock.await(old + " steps down", () -> follows(old, heir));
    return new Failover(old.address(), began, Failover.UNANNOUNCED, Clock.now());
  }

  /** Stops halfway, so that calls meet ASK and TRYAGAIN. The lowest tags have every kind of key. */
  private void moveSlot(Random random) {
    String tag =
        "{" + random.nextInt(random.nextBoolean() ? Steps.SHARED_TAGS : Logbook.TAGS) + "}";
    List<RedisServer> targets = new ArrayList<>(primaries());
    targets.remove(cluster.owner(tag));
    SlotMigration migration =
        cluster.beginMigration(ClusterDeployment.slot(tag), pick(targets, random));
    migration.moveKeys(
        "log:" + tag, pick(List.of("name:", "SELF:", "OTHER:", "guard:"), random) + tag);
    Clock.pause(random.nextInt(300));
    migration.finish();
  }

  @Override
  List<RedisServer> awaitRoles() {
    Clock.await(
        "each primary has its replica",
        () ->
            cluster.primaries().stream()
                .allMatch(primary -> cluster.replicasOf(primary).size() == 1));
    cluster.awaitAgreement();
    return cluster.primaries();
  }
}

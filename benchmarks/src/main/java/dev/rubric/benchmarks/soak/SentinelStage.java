package dev.rubric.benchmarks.soak;

import dev.rubric.testing.RedisServer;
import dev.rubric.testing.SentinelDeployment;
import dev.rubric.testing.ServerOptions;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** A primary, a replica and three sentinels, which suspect no server until they are told to. */
final class SentinelStage extends Stage {
  private static final String NAME = SentinelDeployment.NAME;
  private static final String DOWN_AFTER = "down-after-milliseconds";
  private static final String NEVER = "600000";

  /** A live primary is left standing this long after its replacement, to tempt the client. */
  private static final long LINGER = 1_000;

  private final SentinelDeployment group;

  private SentinelStage(SentinelDeployment group) {
    super(group);
    this.group = group;
    for (RedisServer sentinel : group.sentinels()) {
      sentinel.call("SENTINEL", "SET", NAME, DOWN_AFTER, NEVER, "quorum", "1");
      hasten(sentinel);
    }
  }

  static Stage start() {
    return new SentinelStage(SentinelDeployment.start(1, 3, OPTIONS, ServerOptions.defaults()));
  }

  @Override
  List<Fault> faults() {
    List<Fault> faults = super.faults();
    faults.addAll(failovers(this::lose));
    faults.add(new Fault("healthy primary replaced", random -> replace()));
    faults.add(
        Fault.lossless(
            "sentinel killed and restarted",
            random -> {
              RedisServer sentinel = pick(group.sentinels(), random);
              sentinel.restart();
              hasten(sentinel);
            }));
    return faults;
  }

  /** Only one sentinel is made impatient, so that no vote is split. */
  private Failover lose(Random random, Consumer<RedisServer> stop, Consumer<RedisServer> revive) {
    RedisServer old = group.primary();
    RedisServer leader = pick(group.sentinels(), random);
    long began = Clock.now();
    stop.accept(old);
    leader.call("SENTINEL", "SET", NAME, DOWN_AFTER, "500");
    Clock.await("the sentinels replace " + old, () -> !group.primary().equals(old));
    long named = Clock.now();
    leader.call("SENTINEL", "SET", NAME, DOWN_AFTER, NEVER);
    awaitAgreement();
    revive.accept(old);
    return demote(old, began, named);
  }

  private Failover replace() {
    RedisServer old = group.primary();
    long began = Clock.now();
    group.failover();
    return demote(old, began, Clock.now());
  }

  /** The sentinels would do this themselves, but only after ten seconds. */
  private Failover demote(RedisServer old, long began, long named) {
    Clock.pause(named + LINGER - Clock.now());
    RedisServer primary = awaitAgreement();
    old.call("REPLICAOF", primary.host(), Integer.toString(primary.port()));
    old.call("CONFIG", "REWRITE");
    return new Failover(old.address(), began, named, Clock.now());
  }

  @Override
  List<RedisServer> awaitRoles() {
    RedisServer primary = awaitAgreement();
    // One that still took the replica for an old primary would demote it just after its promotion.
    Clock.await(
        "the sentinels see the replica follow",
        () ->
            group.sentinels().stream()
                .map(sentinel -> String.valueOf(sentinel.call("SENTINEL", "REPLICAS", NAME)))
                .allMatch(
                    view ->
                        view.contains("flags, slave, ")
                            && view.contains("master-link-status, ok")));
    return List.of(primary);
  }

  private RedisServer awaitAgreement() {
    Clock.await(
        "the sentinels agree",
        () -> {
          String port = ", port, " + group.primary().port() + ", ";
          return group.sentinels().stream()
              .map(sentinel -> String.valueOf(sentinel.call("SENTINEL", "MASTER", NAME)))
              .allMatch(view -> view.contains(port) && !view.contains("failover_in_progress"));
        });
    return group.primary();
  }

  /** Has a sentinel look at the servers' roles more often than every ten seconds. */
  private static void hasten(RedisServer sentinel) {
    if (!sentinel.version().startsWith("6.")) {
      sentinel.call("SENTINEL", "DEBUG", "INFO-PERIOD", "200");
    }
  }
}

package dev.rubric.benchmarks.soak;

import dev.rubric.testing.Deployment;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A deployment, and the faults of its servers. These come one at a time, and no failover happens
 * unless a fault asks for it, however slow the machine is: that is what lets the audit be exact.
 */
class Stage implements AutoCloseable {
  /**
   * Without fsync, a server writes a command to its file just before it sends the reply, and the
   * file outlives kill -9. Only the {@link Auditor} has files rewritten.
   */
  static final ServerOptions OPTIONS =
      ServerOptions.defaults()
          .proxied()
          .arguments("--appendonly", "yes", "--appendfsync", "no")
          .arguments("--auto-aof-rewrite-percentage", "0", "--aof-use-rdb-preamble", "no");

  /** Brings a fault about and undoes it. Returns the failover, if one may have lost writes. */
  interface Strike {
    @Nullable Failover run(Random random);
  }

  /** Stops a primary, has it replaced, and revives it. */
  interface Loss {
    Failover run(Random random, Consumer<RedisServer> stop, Consumer<RedisServer> revive);
  }

  /** A named strike. */
  record Fault(String label, Strike strike) {
    static Fault lossless(String label, Consumer<Random> action) {
      return new Fault(
          label,
          random -> {
            action.accept(random);
            return null;
          });
    }
  }

  private final Deployment deployment;
  private volatile List<RedisServer> primaries = List.of();

  Stage(Deployment deployment) {
    this.deployment = deployment;
    servers().forEach(server -> server.proxy().affectOnly(Mischief.VICTIM));
  }

  final String uri() {
    return deployment.uri();
  }

  final List<RedisServer> servers() {
    return deployment.servers();
  }

  /** Returns the primaries as of the last {@link #settle}. */
  final List<RedisServer> primaries() {
    return primaries;
  }

  final RedisServer anyPrimary(Random random) {
    return pick(primaries, random);
  }

  /** Returns the most milliseconds between two faults. Waiting for replicas is calm enough. */
  final int longestCalm() {
    return servers().size() > 1 ? 200 : 3_000;
  }

  List<Fault> faults() {
    List<Fault> faults = new ArrayList<>();
    faults.add(
        Fault.lossless("primary killed and restarted", random -> anyPrimary(random).restart()));
    faults.add(
        Fault.lossless(
            "primary frozen",
            random -> {
              RedisServer primary = anyPrimary(random);
              primary.freeze();
              Clock.pause(random.nextInt(1_200));
              primary.thaw();
            }));
    if (servers().size() > 1) {
      faults.add(
          Fault.lossless(
              "replica killed and restarted", random -> replicaOf(anyPrimary(random)).restart()));
    }
    return faults;
  }

  /** Returns the ways to lose a primary, for a deployment that can replace it. */
  static List<Fault> failovers(Loss loss) {
    return List.of(
        new Fault(
            "primary killed, failover",
            random -> loss.run(random, Stage::killAhead, RedisServer::restart)),
        new Fault(
            "primary frozen, failover",
            random -> loss.run(random, RedisServer::freeze, RedisServer::thaw)));
  }

  /**
   * Waits until roles are agreed, replicas have all that was written so far, and files are whole.
   */
  final void settle() {
    primaries = awaitRoles();
    deployment.awaitReplication();
    for (RedisServer server : servers()) {
      Clock.await(
          server + " has rewritten its file",
          () -> {
            String info = String.valueOf(server.call("INFO", "persistence"));
            return info.contains("aof_rewrite_in_progress:0")
                && info.contains("aof_rewrite_scheduled:0");
          });
    }
  }

  /** Returns the primaries, once each has its replica. */
  List<RedisServer> awaitRoles() {
    return servers();
  }

  final RedisServer replicaOf(RedisServer primary) {
    return servers().stream().filter(server -> follows(server, primary)).findFirst().orElseThrow();
  }

  /** Kills a primary with writes that its replica lacks, which on loopback needs some help. */
  private static void killAhead(RedisServer primary) {
    primary.proxy().refuse();
    primary.call("CLIENT", "KILL", "TYPE", "replica");
    Clock.pause(50);
    primary.kill();
  }

  static boolean follows(RedisServer replica, RedisServer primary) {
    return replica.info("master_port").equals(Integer.toString(primary.port()));
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Override
  public final void close() {
    deployment.close();
  }
}

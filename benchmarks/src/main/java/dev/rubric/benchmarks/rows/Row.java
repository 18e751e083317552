package dev.rubric.benchmarks.rows;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.clients.Target;
import dev.rubric.benchmarks.load.Load;
import dev.rubric.benchmarks.load.Workload;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One comparison. To add one, list it in {@link Rows}.
 *
 * @param java the oldest version of Java that the row runs on
 * @param everyPeer whether more peers than Jedis and plain Lettuce take part
 * @param primer the same job on small data, for a row whose calls are too few to warm a JVM up
 */
public record Row(
    String name,
    String description,
    Supplier<Workload> workload,
    Load load,
    Kind kind,
    int java,
    boolean everyPeer,
    @Nullable Goal goal,
    @Nullable Supplier<Workload> primer) {

  public enum Kind {
    STANDALONE,
    TLS,
    DELAYED,
    CLUSTER,
    STARTUP
  }

  /** Ratios to the fastest peer: the least that is accepted, and the one that is worked toward. */
  public record Goal(double must, double aim) {}

  static Row row(String name, String description, Supplier<Workload> workload, Load load) {
    return new Row(name, description, workload, load, Kind.STANDALONE, 17, false, null, null);
  }

  Row as(Kind kind) {
    return new Row(name, description, workload, load, kind, java, everyPeer, goal, primer);
  }

  Row needsJava(int java) {
    return new Row(name, description, workload, load, kind, java, everyPeer, goal, primer);
  }

  Row withEveryPeer() {
    return new Row(name, description, workload, load, kind, java, true, goal, primer);
  }

  Row withGoal(double must, double aim) {
    return new Row(
        name, description, workload, load, kind, java, true, new Goal(must, aim), primer);
  }

  Row primedWith(Supplier<Workload> primer) {
    return new Row(name, description, workload, load, kind, java, everyPeer, goal, primer);
  }

  Row againOnJava(int java) {
    return new Row(
        name + "-jdk" + java, description, workload, load, kind, java, everyPeer, goal, primer);
  }

  public boolean admits(Contender contender) {
    return everyPeer || !contender.isFurtherPeer();
  }

  public Target target(String host, int port) {
    return new Target(host, port, kind == Kind.CLUSTER, kind == Kind.TLS, load.inFlight());
  }
}

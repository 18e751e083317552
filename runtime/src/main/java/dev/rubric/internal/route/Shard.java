package dev.rubric.internal.route;

import dev.rubric.annotations.ReadFrom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The servers that hold the same keys, and the choice among them. Thread-safe. */
final class Shard {
  private final @Nullable Node primary;
  private final List<Node> all;
  private final AtomicInteger turn = new AtomicInteger();

  Shard(@Nullable Node primary, List<Node> replicas) {
    this.primary = primary;
    all = new ArrayList<>(replicas);
    if (primary != null) {
      all.add(primary);
    }
  }

  @Nullable Node primary() {
    return primary;
  }

  List<Node> nodes() {
    return all;
  }

  boolean lacksHealthyPrimary() {
    return primary == null || primary.isSick(System.nanoTime());
  }

  /** Returns the best server, and each of several equally good ones in turn. */
  @Nullable Node choose(ReadFrom from, @Nullable Node justFailed) {
    if (from == ReadFrom.PRIMARY) {
      return primary;
    }
    long now = System.nanoTime();
    long bestRank = Long.MAX_VALUE;
    List<Node> best = new ArrayList<>(all.size());
    for (Node node : all) {
      if (node == primary && from == ReadFrom.REPLICA) {
        continue;
      }
      long rank = rank(node, from, justFailed, now);
      if (rank < bestRank) {
        bestRank = rank;
        best.clear();
      }
      if (rank == bestRank) {
        best.add(node);
      }
    }
    return best.isEmpty() ? null : best.get(Math.floorMod(turn.getAndIncrement(), best.size()));
  }

  /** Lower is better. The higher a bit, the more its criterion counts. */
  private long rank(Node node, ReadFrom from, @Nullable Node justFailed, long now) {
    long rank = (long) node.weight() << 1;
    if (node == primary) {
      rank |= from == ReadFrom.NEAREST ? 1 : 1L << 40;
    }
    if (node.isSick(now)) {
      rank |= 1L << 41;
    }
    if (node == justFailed) {
      rank += 1L << 41;
    }
    return rank;
  }
}

package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Redis Cluster. Each look asks one node for the slots and does not wait for an earlier look, so a
 * node that hangs delays nothing. An answer older than the one in use is ignored.
 */
final class Cluster implements Topology {
  /** How long a node that a redirect named is kept although it owns no slot yet. */
  private static final long GUEST_NANOS = 10_000_000_000L;

  private final Discovery discovery;
  private final List<Address> seeds;
  private final Set<Node> beingAsked = new HashSet<>();
  private final Map<Node, Long> guests = new ConcurrentHashMap<>();
  private volatile SlotMap map = SlotMap.empty();

  /** The target of the last MOVED, which knows best what changed. */
  private volatile @Nullable Node witness;

  private int turn;
  private long asked;
  private long inUse;

  Cluster(Discovery discovery, List<Address> seeds) {
    this.discovery = discovery;
    this.seeds = seeds;
  }

  SlotMap map() {
    return map;
  }

  @Override
  public @Nullable Shard shard(int slot) {
    return map.shard(slot);
  }

  @Override
  public boolean isAiling() {
    return map.shards().stream().anyMatch(Shard::lacksHealthyPrimary);
  }

  @Override
  public void add(Settings.Server server) {
    if (!seeds.contains(server.address())) {
      seeds.add(server.address());
    }
  }

  /**
   * Returns the node that a redirect names, and after a MOVED routes the slot there. Any thread.
   */
  Node redirected(Redirect redirect) {
    Node node = discovery.nodes().at(redirect.target());
    guests.put(node, System.nanoTime());
    if (redirect.moved()) {
      map.assign(redirect.slot(), node);
      witness = node;
      discovery.request();
    }
    return node;
  }

  @Override
  public void discover() {
    Node node = source();
    if (node == null) {
      return;
    }
    long number = ++asked;
    beingAsked.add(node);
    discovery.ask(
        node,
        Command.of("CLUSTER", "SLOTS"),
        reply -> answered(node, number, reply),
        trouble -> failed(node, trouble));
  }

  /**
   * Keeps to one node while all is well. Under trouble it goes round, as that one may be behind.
   */
  private @Nullable Node source() {
    Set<Node> candidates = new LinkedHashSet<>();
    map.shards().forEach(shard -> candidates.add(shard.primary()));
    map.shards().forEach(shard -> candidates.addAll(shard.nodes()));
    long now = System.nanoTime();
    if (candidates.stream().allMatch(node -> node.isSick(now))) {
      seeds.forEach(seed -> candidates.add(discovery.nodes().at(seed)));
    }
    candidates.removeAll(beingAsked);
    if (candidates.stream().anyMatch(node -> !node.isSick(now))) {
      candidates.removeIf(node -> node.isSick(now));
    }
    Node named = witness;
    witness = null;
    if (named != null && !named.isClosed() && !beingAsked.contains(named)) {
      return named;
    }
    turn += isAiling() ? 1 : 0;
    return candidates.isEmpty()
        ? null
        : new ArrayList<>(candidates).get(Math.floorMod(turn, candidates.size()));
  }

  private void answered(Node node, long number, Reply reply) {
    if (reply instanceof Reply.Failure error) {
      String what = "CLUSTER SLOTS was answered with " + Trouble.codeOf(error.message());
      failed(node, Trouble.of(what).at(node.address()));
    } else if (Replies.elements(reply).isEmpty()) {
      failed(node, Trouble.of("it knows of no slots").at(node.address()));
    } else {
      beingAsked.remove(node);
      if (number > inUse) {
        use(SlotMap.parse(reply, node.address(), discovery.nodes()));
        inUse = number;
      }
      discovery.finished(null);
    }
  }

  private void failed(Node node, Trouble trouble) {
    beingAsked.remove(node);
    turn++;
    discovery.finished(trouble);
  }

  private void use(SlotMap next) {
    SlotMap previous = map;
    long now = System.nanoTime();
    guests.values().removeIf(since -> now - since > GUEST_NANOS);
    // A former owner is no guest: the calls that wait for it should move on at once.
    previous.shards().forEach(shard -> guests.remove(shard.primary()));
    Set<Node> wanted = new HashSet<>(guests.keySet());
    next.shards().forEach(shard -> wanted.addAll(shard.nodes()));
    discovery.reroute(() -> map = next, wanted::contains);
  }
}

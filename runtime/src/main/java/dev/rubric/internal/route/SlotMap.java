package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.config.Address;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Which shard serves each slot: one node's view, amended by the redirects seen since. */
final class SlotMap {
  static final int SLOTS = 16384;

  private final AtomicReferenceArray<@Nullable Shard> bySlot = new AtomicReferenceArray<>(SLOTS);

  /** Not changed once the map is in use. */
  private final Map<Node, Shard> byPrimary = new LinkedHashMap<>();

  private final Set<String> primaryIds = new HashSet<>();

  private SlotMap() {}

  static SlotMap empty() {
    return new SlotMap();
  }

  /** Reads the reply to CLUSTER SLOTS: rows of first slot, last slot, primary and replicas. */
  static SlotMap parse(Reply reply, Address asked, Nodes nodes) {
    SlotMap map = new SlotMap();
    for (Reply range : Replies.elements(reply)) {
      List<Reply> row = Replies.elements(range);
      Address owner = address(row.get(2), asked);
      if (owner == null) {
        continue;
      }
      map.primaryIds.add(id(row));
      Shard shard =
          map.byPrimary.computeIfAbsent(
              nodes.at(owner), primary -> new Shard(primary, replicas(row, asked, nodes)));
      int last = Replies.integer(row.get(1));
      for (int slot = Replies.integer(row.get(0)); slot <= last; slot++) {
        map.bySlot.setPlain(slot, shard);
      }
    }
    return map;
  }

  @Nullable Shard shard(int slot) {
    return bySlot.get(slot);
  }

  Collection<Shard> shards() {
    return byPrimary.values();
  }

  void assign(int slot, Node primary) {
    Shard known = byPrimary.get(primary);
    bySlot.set(slot, known != null ? known : new Shard(primary, List.of()));
  }

  /** Returns one slot of each primary, and one more if some slots have none. */
  Collection<Integer> slotOfEachPrimary() {
    Map<@Nullable Node, Integer> slots = new LinkedHashMap<>();
    Shard previous = null;
    for (int slot = 0; slot < SLOTS; slot++) {
      Shard shard = bySlot.get(slot);
      if (shard != previous || slot == 0) {
        slots.putIfAbsent(shard == null ? null : shard.primary(), slot);
      }
      previous = shard;
    }
    return slots.values();
  }

  /** Returns whether another reply to CLUSTER SLOTS names no primary that this one did not. */
  boolean hasPrimariesOf(Reply reply) {
    return Replies.elements(reply).stream()
        .allMatch(range -> primaryIds.contains(id(Replies.elements(range))));
  }

  private static String id(List<Reply> row) {
    List<Reply> primary = Replies.elements(row.get(2));
    return primary.size() > 2 ? Replies.text(primary.get(2)) : "";
  }

  private static List<Node> replicas(List<Reply> row, Address asked, Nodes nodes) {
    List<Node> replicas = new ArrayList<>();
    for (Reply entry : row.subList(3, row.size())) {
      Address address = address(entry, asked);
      if (address != null) {
        replicas.add(nodes.at(address, Purpose.CLUSTER_REPLICA));
      }
    }
    return replicas;
  }

  /** An entry is host, port, id and metadata. A host of "?" may have its IP in the metadata. */
  private static @Nullable Address address(Reply entry, Address asked) {
    List<Reply> parts = Replies.elements(entry);
    String host = Replies.text(parts.get(0));
    if (host.equals("?") && parts.size() > 3) {
      host = Replies.fields(parts.get(3)).getOrDefault("ip", host);
    }
    return Redirect.announced(host, Replies.integer(parts.get(1)), asked);
  }
}

package dev.rubric.testing;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One row of CLUSTER SLOTS. Nodes go by their ids, since their ports differ with and without TLS.
 */
record SlotRange(long first, long last, String primary, Set<String> replicas) {
  static List<SlotRange> seenBy(RedisServer node) {
    return node.list("CLUSTER", "SLOTS").stream()
        .map(row -> of((List<?>) row))
        .sorted(Comparator.comparingLong(SlotRange::first))
        .toList();
  }

  private static SlotRange of(List<?> row) {
    Set<String> replicas = row.stream().skip(3).map(SlotRange::id).collect(Collectors.toSet());
    return new SlotRange((Long) row.get(0), (Long) row.get(1), id(row.get(2)), replicas);
  }

  private static String id(Object node) {
    return (String) ((List<?>) node).get(2);
  }

  boolean contains(int slot) {
    return first <= slot && slot <= last;
  }
}

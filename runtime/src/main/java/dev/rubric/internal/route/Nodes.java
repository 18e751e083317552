package dev.rubric.internal.route;

import dev.rubric.internal.config.Address;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.stats.Counter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The open nodes, by address. Thread-safe. Closing a node sends its queued calls to be routed
 * again, so a replaced node stays open until {@link #keep}, which comes after the new routes are in
 * place.
 */
final class Nodes {
  private final Environment environment;
  private final Runnable onTrouble;
  private final Map<String, Node> ordinary = new HashMap<>();
  private final Map<String, Node> clusterReplicas = new HashMap<>();
  private final List<Node> replaced = new ArrayList<>();
  private volatile boolean closed;

  Nodes(Environment environment, Runnable onTrouble) {
    this.environment = environment;
    this.onTrouble = onTrouble;
  }

  Node at(Address address) {
    return get(address, false);
  }

  /** Apart from the others, as a connection that may read from a replica hides a demotion. */
  Node clusterReplicaAt(Address address) {
    return get(address, true);
  }

  void closeReplaced() {
    keep(node -> true);
  }

  /** Closes every node, and any that is asked for later. */
  void close() {
    closed = true;
    keep(node -> false);
  }

  /** Closes and forgets all other nodes. */
  void keep(Predicate<Node> wanted) {
    List<Node> unwanted;
    synchronized (this) {
      unwanted = new ArrayList<>(replaced);
      replaced.clear();
      for (Map<String, Node> nodes : List.of(ordinary, clusterReplicas)) {
        nodes.values().removeIf(node -> !wanted.test(node) && unwanted.add(node));
      }
    }
    for (Node node : unwanted) {
      node.close();
    }
  }

  private synchronized Node get(Address address, boolean clusterReplica) {
    String name = address.toString();
    Map<String, Node> nodes = clusterReplica ? clusterReplicas : ordinary;
    Node node = nodes.get(name);
    if (node != null && !node.isOutdated()) {
      return node;
    }
    if (node != null) {
      replaced.add(node);
    } else if (!ordinary.containsKey(name) && !clusterReplicas.containsKey(name)) {
      environment.counters().add(Counter.SERVERS_TOTAL);
    }
    node = new Node(environment, address, clusterReplica, onTrouble);
    nodes.put(name, node);
    if (closed) {
      node.close();
    }
    return node;
  }
}

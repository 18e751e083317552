package dev.rubric.internal.route;

import dev.rubric.internal.config.Address;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.stats.Counter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/**
 * The open nodes, by address. Thread-safe. Closing a node sends its queued calls to be routed
 * again, so a replaced node stays open until {@link #keep}, which comes after the new routes are in
 * place.
 */
final class Nodes {
  private final Environment environment;
  private final Runnable onTrouble;
  private final Map<Address, Server> servers = new HashMap<>();
  private final List<Node> replaced = new ArrayList<>();
  private volatile boolean closed;

  /** The account of queued bytes outlives a node, or each replacement would bring new room. */
  private record Server(Map<Purpose, Node> nodes, AtomicLong queuedBytes) {}

  Nodes(Environment environment, Runnable onTrouble) {
    this.environment = environment;
    this.onTrouble = onTrouble;
  }

  Node at(Address address) {
    return at(address, Purpose.ORDINARY);
  }

  synchronized Node at(Address address, Purpose purpose) {
    Server server = servers.get(address);
    if (server == null) {
      server = new Server(new EnumMap<>(Purpose.class), new AtomicLong());
      servers.put(address, server);
      environment.counters().add(Counter.SERVERS_TOTAL);
    }
    Node node = server.nodes().get(purpose);
    if (node != null && !node.isOutdated()) {
      return node;
    }
    if (node != null) {
      replaced.add(node);
    }
    node = new Node(environment, address, purpose, server.queuedBytes(), onTrouble);
    server.nodes().put(purpose, node);
    if (closed) {
      node.close();
    }
    return node;
  }

  /** Closes every node, and any that is asked for later. */
  void close() {
    closed = true;
    keep(node -> false);
  }

  /** Closes and forgets all other nodes, and those that have been replaced. */
  void keep(Predicate<Node> wanted) {
    List<Node> unwanted;
    synchronized (this) {
      unwanted = new ArrayList<>(replaced);
      replaced.clear();
      for (Server server : servers.values()) {
        server.nodes().values().removeIf(node -> !wanted.test(node) && unwanted.add(node));
      }
      servers.values().removeIf(server -> server.nodes().isEmpty());
    }
    for (Node node : unwanted) {
      node.close();
    }
  }
}

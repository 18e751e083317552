package dev.rubric.internal.route;

import dev.rubric.Role;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The servers that the user listed: one, or a primary with replicas. It gives way to a {@link
 * Cluster} as soon as one of them says that it belongs to one.
 *
 * <p>All writes go to one server, which keeps that role for as long as it is healthy and calls
 * itself a primary. One that was given as a replica takes over only if no other can.
 */
final class ServerList implements Topology {
  private final Discovery discovery;
  private final List<Member> members = new ArrayList<>();
  private @Nullable Member primary;
  private boolean discovered;
  private volatile @Nullable Shard shard;

  private static final class Member {
    final Address address;
    @Nullable Role given;
    @Nullable Identity identity;
    boolean beingAsked;
    boolean everAsked;

    Member(Address address) {
      this.address = address;
    }

    boolean takesWrites() {
      return identity == Identity.PRIMARY || (identity == Identity.UNTOLD && given != Role.REPLICA);
    }
  }

  ServerList(Discovery discovery, List<Settings.Server> servers) {
    this.discovery = discovery;
    for (Settings.Server server : servers) {
      add(server);
    }
  }

  @Override
  public @Nullable Shard shard(int slot) {
    return shard;
  }

  @Override
  public boolean isAiling() {
    Shard current = shard;
    return members.size() > 1
        && current != null
        && current.primary() != null
        && current.lacksHealthyPrimary();
  }

  @Override
  public void add(Settings.Server server) {
    for (Member member : members) {
      if (member.address.toString().equals(server.address().toString())) {
        member.given = server.role();
        return;
      }
    }
    Member member = new Member(server.address());
    member.given = server.role();
    members.add(member);
  }

  @Override
  public void discover() {
    if (discovered) {
      publish();
    }
    if (discovered && members.size() == 1) {
      return;
    }
    for (Member member : members) {
      if (!member.beingAsked) {
        member.beingAsked = true;
        Identity.ask(
            discovery,
            node(member),
            identity -> identified(member, identity),
            trouble -> settle(member, trouble));
      }
    }
  }

  private void identified(Member member, Identity identity) {
    if (identity == Identity.SENTINEL) {
      settle(member, Trouble.of("it is a sentinel: use redis-sentinel://").at(member.address));
    } else if (identity != Identity.CLUSTER_NODE) {
      member.identity = identity;
      settle(member, null);
    } else if (discovered) {
      member.identity = null;
      settle(member, Trouble.of("it belongs to a cluster").at(member.address));
    } else if (discovery.topology() == this) {
      List<Address> seeds = new ArrayList<>(List.of(member.address));
      members.stream().filter(other -> other != member).forEach(other -> seeds.add(other.address));
      discovery.become(new Cluster(discovery, seeds));
    }
  }

  /**
   * The first routes wait for every server's answer, so that they do not depend on who is quick.
   */
  private void settle(Member member, @Nullable Trouble trouble) {
    member.beingAsked = false;
    member.everAsked = true;
    if (discovery.topology() != this) {
      return;
    }
    boolean waiting = false;
    boolean anyKnown = false;
    for (Member each : members) {
      waiting |= !each.everAsked;
      anyKnown |= each.identity != null;
    }
    discovered |= anyKnown && !waiting;
    if (discovered) {
      publish();
    }
    if (!waiting) {
      discovery.finished(discovered ? null : trouble);
    }
  }

  private void publish() {
    Member next = members.size() == 1 ? members.get(0) : choosePrimary();
    if (primary != null && primary != next) {
      node(primary).outdate();
      Address former = primary.address;
      discovery.environment().threads().log(log -> log.info("{} is no longer the primary", former));
    }
    primary = next;
    List<Node> replicas = new ArrayList<>();
    for (Member member : members) {
      boolean replica = member.identity == Identity.REPLICA || member.given == Role.REPLICA;
      if (replica && member.identity != null && member != next) {
        replicas.add(node(member));
      }
    }
    Shard routes = new Shard(next == null ? null : node(next), replicas);
    discovery.reroute(() -> shard = routes, node -> true);
  }

  private @Nullable Member choosePrimary() {
    Member best = null;
    for (Member member : members) {
      if (member.takesWrites() && (best == null || rank(member) < rank(best))) {
        best = member;
      }
    }
    return best;
  }

  /** Lower is better. */
  private int rank(Member member) {
    boolean sick = node(member).isSick(System.nanoTime());
    int byGivenRole = member.given == Role.PRIMARY ? 1 : member.given == null ? 2 : 3;
    return (sick ? 4 : 0) + (member == primary ? 0 : byGivenRole);
  }

  private Node node(Member member) {
    return discovery.nodes().at(member.address);
  }
}

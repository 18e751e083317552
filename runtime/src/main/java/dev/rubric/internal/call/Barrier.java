package dev.rubric.internal.call;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds back a call that will have a connection of its own, until its thread's earlier async calls
 * have run. It is a PING that goes the way they went, to one server after another.
 */
final class Barrier extends Call {
  private static final Job PING = Job.ofClient(Command.PING);

  private final CallPath path;
  private final Call held;
  private final long deadline;

  /** This barrier's, and those of the ones to follow. Null stands for all primaries. */
  private final List<@Nullable Placement> servers;

  Barrier(CallPath path, Call held, Job job, @Nullable Rider rider, long start) {
    this(path, held, servers(path, held, job, rider), start, start + path.timeout(job));
  }

  private Barrier(
      CallPath path, Call held, List<@Nullable Placement> servers, long start, long deadline) {
    super(path, PING, servers.get(0), start, deadline, null);
    this.path = path;
    this.held = held;
    this.servers = servers;
    this.deadline = deadline;
    fromHolder(held.isFromHolder());
  }

  /** Any thread's async calls count, since they are not counted by thread. */
  static boolean isNeeded(CallPath path, Job job, @Nullable Rider rider) {
    return (job.blocks() || isFirstWatch(rider))
        && path.admission().anyFutures()
        && (job.writes() || path.router().readFrom(job.policy()) == ReadFrom.PRIMARY);
  }

  @Override
  public Object origin() {
    return held.origin();
  }

  /** An error will do for an answer, since it too comes after the earlier calls. */
  @Override
  protected void ended(Outcome outcome) {
    if (outcome instanceof Outcome.NoAnswer none) {
      held.finish(null, new Outcome.NoAnswer(none.server(), false, none.trouble()));
    } else if (servers.size() == 1) {
      held.route(Sender.ABSENT);
    } else {
      new Barrier(path, held, servers.subList(1, servers.size()), start, deadline)
          .start(Sender.ABSENT);
    }
  }

  /** A thread that holds a connection goes past its own lanes, at any server. */
  private static List<@Nullable Placement> servers(
      CallPath path, Call held, Job job, @Nullable Rider rider) {
    Placement placement = held.placement();
    if (placement instanceof Window) {
      placement = path.lobby().isDiscovered() ? path.router().place(job) : null;
    }
    List<@Nullable Placement> servers = new ArrayList<>();
    boolean single = placement instanceof Placement.Slot || placement instanceof Placement.Server;
    servers.add(single ? placement : null);
    if (single && isFirstWatch(rider)) {
      for (int slot : path.router().slotOfEachPrimary()) {
        Node primary = path.router().primary(slot);
        if (primary != null && primary.connections().hasLane(held.origin())) {
          servers.add(new Placement.Slot(slot));
        }
      }
    }
    return servers;
  }

  private static boolean isFirstWatch(@Nullable Rider rider) {
    return rider instanceof Lease lease && !lease.isBound();
  }
}

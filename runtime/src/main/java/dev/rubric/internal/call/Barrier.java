package dev.rubric.internal.call;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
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
  private final CallPath path;
  private final Call held;
  private final Job ping;

  /** This barrier's, and those of the ones to follow. */
  private final List<Placement> servers;

  private Barrier(CallPath path, Call held, Job ping, List<Placement> servers, long start) {
    super(path, ping, servers.get(0), start, start + path.allowance(ping), null);
    this.path = path;
    this.held = held;
    this.ping = ping;
    this.servers = servers;
    fromHolder(held.isFromHolder());
  }

  /** Any thread's async calls count, since they are not counted by thread. */
  static boolean isNeeded(CallPath path, Job job, @Nullable Rider rider) {
    return (job.blocks() || (rider instanceof Lease lease && !lease.isBound()))
        && path.admission().anyFutures()
        && (job.writes() || path.router().readFrom(job.policy()) == ReadFrom.PRIMARY);
  }

  /** Takes the call in hand, and routes it afterwards. */
  static void hold(CallPath path, Call call, Job job, Placement server) {
    List<Placement> servers = new ArrayList<>(List.of(server));
    if (!job.blocks()) {
      // After a WATCH, its thread's calls go past that thread's lanes, at any server.
      for (int slot : path.router().slotOfEachPrimary()) {
        Node other = path.router().primary(slot);
        if (other != null && other != call.node() && other.connections().hasLane(call.origin())) {
          servers.add(new Placement.Slot(slot));
        }
      }
    }
    Policy own = job.policy();
    Policy policy =
        new Policy(
            own.method(),
            Policy.Safety.READ_ONLY,
            true,
            own.timeoutNanos(),
            own.retries(),
            ReadFrom.PRIMARY);
    Job ping = new Job(policy, List.of(Command.PING), Job.NOT_BLOCKING);
    new Barrier(path, call, ping, servers, System.nanoTime()).start(Sender.ABSENT);
  }

  @Override
  public Object origin() {
    return held.origin();
  }

  @Override
  protected boolean mayBeOvertaken() {
    return true;
  }

  @Override
  public boolean check(long now) {
    if (!super.check(now) && held.isOver()) {
      cancel("the call was given up", false);
    }
    return isOver();
  }

  /** An error will do for an answer, since it too comes after the earlier calls. */
  @Override
  protected void ended(Outcome outcome) {
    if (held.isOver()) {
      return;
    }
    if (!(outcome instanceof Outcome.NoAnswer none)) {
      goOn(servers.subList(1, servers.size()));
    } else if (System.nanoTime() - start >= path.allowance(ping)) {
      // The call has time left, and the next PING may get a new connection.
      goOn(servers);
    } else {
      held.finish(null, new Outcome.NoAnswer(none.server(), false, none.trouble()));
    }
  }

  private void goOn(List<Placement> left) {
    if (left.isEmpty()) {
      held.route(Sender.ABSENT);
    } else {
      new Barrier(path, held, ping, left, System.nanoTime()).start(Sender.ABSENT);
    }
  }
}

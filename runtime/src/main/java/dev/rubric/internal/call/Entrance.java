package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Trouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Lets a call in if the client is open and the queue has room for it. */
final class Entrance {
  /** About what the objects of a call take for each command, apart from the arguments. */
  static final int COMMAND_BYTES = 400;

  sealed interface Entry {}

  /** What an admitted call holds until it leaves. */
  record Ticket(AtomicLong account, long bytes, AtomicInteger count) implements Entry {}

  record Denied(Outcome outcome) implements Entry {}

  private final CallPath path;
  private final Backlog backlog;
  private final AtomicLong unplacedBytes = new AtomicLong();

  Entrance(CallPath path) {
    this.path = path;
    backlog = new Backlog(path.environment().settings().calls().maxQueuedBytes());
  }

  /** A call that is not async waits for room until its deadline. */
  Entry enter(
      Job job, @Nullable Placement placement, boolean keptOpen, boolean async, long deadline) {
    if (!async && Thread.currentThread().isInterrupted()) {
      return refuse(null, BlockingCall.INTERRUPTED);
    }
    Router router = path.router();
    Node primary = placement instanceof Placement.Slot slot ? router.primary(slot.slot()) : null;
    AtomicLong own = primary == null ? unplacedBytes : primary.queuedBytes();
    long bytes = job.bytes() + (long) COMMAND_BYTES * job.commands().size();
    AtomicLong account = backlog.tryCharge(own, router.shardCount(), bytes);
    if (account == null && !async) {
      path.environment().counters().add(Counter.CALLERS_BLOCKED);
      try {
        account = backlog.charge(own, router.shardCount(), bytes, deadline);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return refuse(primary, BlockingCall.INTERRUPTED);
      }
    }
    if (account == null) {
      return refuse(primary, "the queue is full (maxQueuedBytes)");
    }

    AtomicInteger count = path.admission().enter(job, async, keptOpen);
    if (count == null) {
      backlog.refund(account, bytes);
      return refuse(null, "the client is closed");
    }
    return new Ticket(account, bytes, count);
  }

  void leave(Ticket ticket) {
    backlog.refund(ticket.account(), ticket.bytes());
    ticket.count().decrementAndGet();
  }

  private static Entry refuse(@Nullable Node node, String why) {
    return new Denied(
        new Outcome.NoAnswer(node == null ? null : node.address(), false, Trouble.of(why)));
  }
}

package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Hold;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.wire.Message;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one thread's calls on one connection, as WATCH needs. The first call is routed and resent
 * like any other, and the lease is bound to the connection that answers it. Later calls go there or
 * nowhere.
 */
public final class Lease implements Rider {
  private final Hold hold = new Hold();
  private volatile @Nullable Binding binding;

  /** {@code asking} says that the slot is on its way to this node. */
  record Binding(Node node, Placement placement, boolean asking) {
    /** Returns whether a job's keys lie where the watched ones do. */
    boolean covers(Job job, Placement other) {
      return other.equals(placement) || job.commands().stream().allMatch(c -> c.keyCount() == 0);
    }
  }

  public boolean isBound() {
    return binding != null;
  }

  /** Gives the connection back, or closes it unless it is known to watch nothing. */
  public void end(boolean watchesNothing) {
    hold.release(watchesNothing);
  }

  Hold hold() {
    return hold;
  }

  @Nullable Binding binding() {
    return binding;
  }

  void answered(Node node, Placement placement, Message message) {
    if (binding == null) {
      binding = new Binding(node, placement, message.asking());
    }
  }
}

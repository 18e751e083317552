package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Hold;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Pulse;
import dev.rubric.internal.wire.Trouble;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one thread's calls on one connection, as WATCH needs. The first call is routed and resent
 * like any other, and the lease is bound to the connection that answers it. Later calls go there or
 * nowhere.
 */
public final class Lease implements Rider {
  private final Router router;
  private final Hold hold = new Hold();
  private volatile @Nullable Binding binding;

  /** {@code asking} says that the slot is on its way to this node. */
  private record Binding(Node node, Job watch, boolean asking) {}

  public Lease(Router router) {
    this.router = router;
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

  Node node() {
    return Objects.requireNonNull(binding).node();
  }

  /** Sends a later call, on this thread. */
  void carry(Call call, Job job, Placement placement) {
    Binding bound = Objects.requireNonNull(binding);
    boolean keyless = job.commands().stream().allMatch(command -> command.keyCount() == 0);
    if (!keyless && !placement.equals(router.place(bound.watch()))) {
      call.finish(null, Split.CROSS_SLOT);
    } else if (bound.node().isClosed()) {
      call.notSent(Trouble.of("the server that watched the keys has lost its role"));
    } else if (call.replace(new Message(job, bound.asking(), false))) {
      hold.carry(call);
    }
  }

  @Override
  public void answered(Message message, Node node, Pulse pulse) {
    if (binding == null) {
      binding = new Binding(node, message.job(), message.asking());
    }
  }
}

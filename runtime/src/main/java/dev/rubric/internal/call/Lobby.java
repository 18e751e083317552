package dev.rubric.internal.call;

import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps calls in order when the routes change. While there is no server for them they wait here.
 * And while queued calls move from an old server to a new one, newcomers wait for the monitor,
 * which is never held during I/O. Callers ring for a look only after they have left it, as that may
 * park, and a virtual thread would then be pinned.
 */
final class Lobby implements Router.Listener {
  private final Runnable onArrival;
  private List<Call> waiting = new ArrayList<>();
  private volatile boolean discovered;
  private volatile boolean open;

  Lobby(Runnable onArrival) {
    this.onArrival = onArrival;
  }

  boolean isDiscovered() {
    return discovered;
  }

  /** Returns false until the routes are known, and while they change. */
  boolean isOpen() {
    return open;
  }

  /** Takes the call in, unless it may pass. */
  boolean holds(Call call) {
    return !open && ringIf(admit(call));
  }

  /** Takes in a call that found no server, unless one has turned up in the meantime. */
  boolean holdsUnrouted(Call call) {
    return ringIf(admitUnrouted(call));
  }

  @Override
  public synchronized void discovered() {
    if (!discovered) {
      discovered = true;
      rerouting(() -> {});
    }
  }

  @Override
  public synchronized void notDiscovered(Trouble trouble) {
    for (Call call : takeAll()) {
      if (call.waitsAfter(trouble)) {
        waiting.add(call);
      } else {
        call.notSent(trouble);
      }
    }
    if (!waiting.isEmpty()) {
      onArrival.run();
    }
  }

  @Override
  public synchronized void rerouting(Runnable change) {
    open = false;
    try {
      change.run();
      for (Call call : discovered ? takeAll() : List.<Call>of()) {
        call.route(Sender.ABSENT);
      }
    } finally {
      open = discovered;
    }
  }

  private synchronized boolean admit(Call call) {
    if (!discovered) {
      waiting.add(call);
    }
    return !discovered;
  }

  private synchronized boolean admitUnrouted(Call call) {
    Node node = call.firstChoice();
    return (node == null || node.isClosed()) && waiting.add(call);
  }

  private boolean ringIf(boolean admitted) {
    if (admitted) {
      onArrival.run();
    }
    return admitted;
  }

  private List<Call> takeAll() {
    List<Call> calls = waiting;
    waiting = new ArrayList<>();
    return calls;
  }
}

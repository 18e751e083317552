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
 * which is never held during I/O.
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

  /** Takes the call in, unless it may pass. */
  boolean holds(Call call) {
    return !open && admit(call);
  }

  /** Takes in a call that found no server, unless one has turned up in the meantime. */
  synchronized boolean holdsUnrouted(Call call) {
    Node node = call.firstChoice();
    boolean none = node == null || node.isClosed();
    if (none) {
      waiting.add(call);
      onArrival.run();
    }
    return none;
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
      onArrival.run();
    }
    return !discovered;
  }

  private List<Call> takeAll() {
    List<Call> calls = waiting;
    waiting = new ArrayList<>();
    return calls;
  }
}

package dev.rubric.internal.call;

import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps calls in order when the routes change. Before the first discovery they wait here. Later,
 * while queued calls move from an old server to a new one, newcomers wait for the monitor, which is
 * never held during I/O.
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

  @Override
  public synchronized void discovered() {
    discovered = true;
    for (Call call : takeAll()) {
      call.route(Sender.ABSENT);
    }
    open = true;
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

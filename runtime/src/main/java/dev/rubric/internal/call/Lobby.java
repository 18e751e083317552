package dev.rubric.internal.call;

import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.route.Router;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where calls wait, in order, until the deployment has first been discovered. It opens only once it
 * is empty, so a new call cannot overtake one that waited. The monitor guards the list.
 */
final class Lobby implements Router.Listener {
  private final Runnable onArrival;
  private List<Call> waiting = new ArrayList<>();
  private volatile @Nullable Thread usher;
  private volatile boolean open;

  Lobby(Runnable onArrival) {
    this.onArrival = onArrival;
  }

  boolean isOpen() {
    return open;
  }

  /** Takes the call in, unless it may pass. */
  boolean holds(Call call) {
    return !open && admit(call);
  }

  private synchronized boolean admit(Call call) {
    if (open || usher == Thread.currentThread()) {
      return false;
    }
    waiting.add(call);
    onArrival.run();
    return true;
  }

  @Override
  public void discovered() {
    usher = Thread.currentThread();
    while (!open) {
      for (Call call : takeAll(/* openIfEmpty= */ true)) {
        call.route(Sender.ABSENT);
      }
    }
  }

  @Override
  public void notDiscovered(Trouble trouble) {
    for (Call call : takeAll(/* openIfEmpty= */ false)) {
      call.notSent(trouble);
    }
  }

  private synchronized List<Call> takeAll(boolean openIfEmpty) {
    List<Call> calls = waiting;
    waiting = new ArrayList<>();
    if (openIfEmpty && calls.isEmpty()) {
      open = true;
    }
    return calls;
  }
}

package dev.rubric.integration.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.CallListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps what it hears. */
final class Recorder implements CallListener {
  record Heard(Start start, End end, Thread startedOn, Thread endedOn) {
    String summary() {
      String failure = end.failure() == null ? "ok" : end.failure().getClass().getSimpleName();
      return "%s %s %s/%d x%d %s"
          .formatted(
              start.kind(), start.method(), start.command(), start.size(), end.attempts(), failure);
    }
  }

  private final List<Heard> heard = new ArrayList<>();
  private int open;

  @Override
  public synchronized Consumer<End> started(Start call) {
    open++;
    Thread caller = Thread.currentThread();
    return end -> ended(new Heard(call, end, caller, Thread.currentThread()));
  }

  /** Returns the calls since the last time, each of which must have ended exactly once. */
  synchronized List<Heard> take() {
    assertThat(open).as("starts less ends").isZero();
    List<Heard> taken = List.copyOf(heard);
    heard.clear();
    return taken;
  }

  List<String> summaries() {
    return take().stream().map(Heard::summary).toList();
  }

  Heard only() {
    List<Heard> taken = take();
    assertThat(taken).hasSize(1);
    return taken.get(0);
  }

  private synchronized void ended(Heard call) {
    open--;
    heard.add(call);
  }
}

package dev.rubric.internal.pubsub;

import dev.rubric.internal.thread.Threads;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Holds topics until their next attempt. Those with as many setbacks wait together, so a thousand
 * topics dial no more often than one. The hub's monitor guards it.
 */
final class BackOff {
  private static final long LONGEST_NANOS = 1_000_000_000;
  private static final int LAST_STEP = 5;

  private final Threads threads;
  private final Hub hub;
  private final Map<Integer, Set<Topic>> waiting = new HashMap<>();

  BackOff(Threads threads, Hub hub) {
    this.threads = threads;
    this.hub = hub;
  }

  /** The first attempt goes at once, as one broken connection seldom means a broken server. */
  void hold(Topic topic) {
    int step = Math.min(topic.setbacks() - 1, LAST_STEP);
    Set<Topic> group = waiting.get(step);
    if (group == null) {
      group = new LinkedHashSet<>();
      waiting.put(step, group);
      long most = LONGEST_NANOS >> (LAST_STEP - step);
      long delay = step == 0 ? 0 : ThreadLocalRandom.current().nextLong(most / 2, most);
      threads.later(delay, () -> release(step));
    }
    group.add(topic);
  }

  private void release(int step) {
    synchronized (hub) {
      hub.place(Objects.requireNonNull(waiting.remove(step)));
    }
  }
}

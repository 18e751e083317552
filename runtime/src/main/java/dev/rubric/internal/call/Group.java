package dev.rubric.internal.call;

import dev.rubric.internal.command.Job;
import dev.rubric.internal.connection.Carrier;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries a call as several, each with its own resends, and ends it when the last has ended. */
final class Group implements Carrier {
  private final CallPath path;
  private final Call whole;
  private final Consumer<Group> onEnd;
  private final List<Part> parts = new ArrayList<>();
  private final AtomicInteger unfinished = new AtomicInteger();
  private int rounds;

  /** The watchdog's own. */
  private int firstLateRound = Integer.MAX_VALUE;

  /** {@code onEnd} passes the result on to the whole. */
  Group(CallPath path, Call whole, Consumer<Group> onEnd) {
    this.path = path;
    this.whole = whole;
    this.onEnd = onEnd;
  }

  /** Adds a part. All are added before the group is claimed. */
  void add(Job job, Placement placement, long start, long deadline) {
    parts.add(new Part(job, placement, start, deadline));
  }

  /**
   * Says that the parts to come have more time only because they wait behind those added so far. So
   * they end when one of those times out.
   */
  void nextRound() {
    rounds++;
  }

  /**
   * Chooses every server before it sends anything. Otherwise a redirect of an early part could
   * teach the router in time for a later part with the same key to overtake it.
   */
  void start(boolean scriptsAsText) {
    unfinished.set(parts.size());
    List<@Nullable Node> servers = new ArrayList<>(parts.size());
    for (Part part : parts) {
      servers.add(part.firstChoice());
    }
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).startAt(servers.get(i), scriptsAsText);
    }
  }

  /** Returns null for a part that has not ended. */
  @Nullable Outcome outcome(int part) {
    return parts.get(part).outcome;
  }

  List<@Nullable Outcome> outcomes() {
    List<@Nullable Outcome> outcomes = new ArrayList<>(parts.size());
    parts.forEach(part -> outcomes.add(part.outcome));
    return outcomes;
  }

  @Override
  public boolean abandon(boolean timedOut) {
    cancelFrom(0, timedOut ? "timed out" : "the call was given up", timedOut);
    return Split.anyMayHaveRun(outcomes());
  }

  /** The last first, so that none is sent once an earlier one has been withdrawn. */
  private void cancelFrom(int round, String why, boolean timedOut) {
    for (int i = parts.size() - 1; i >= 0 && parts.get(i).round >= round; i--) {
      parts.get(i).cancel(why, timedOut);
    }
  }

  private final class Part extends Call {
    final int round = rounds;
    volatile @Nullable Outcome outcome;

    Part(Job job, Placement placement, long start, long deadline) {
      super(path, job, placement, start, deadline, null);
      fromHolder(whole.isFromHolder());
    }

    @Override
    public Object origin() {
      return whole.origin();
    }

    @Override
    protected void timesOut() {
      if (round < firstLateRound) {
        firstLateRound = round;
        cancelFrom(round + 1, "an earlier call of its batch timed out", true);
      }
    }

    @Override
    protected void ended(Outcome end) {
      outcome = end;
      if (unfinished.decrementAndGet() == 0) {
        onEnd.accept(Group.this);
      }
    }
  }
}

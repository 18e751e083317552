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
  private volatile boolean heard;

  /** When a part was last answered. The watchdog's own, once the parts have started. */
  private long quietSince;

  /** {@code onEnd} passes the result on to the whole. */
  Group(CallPath path, Call whole, Consumer<Group> onEnd) {
    this.path = path;
    this.whole = whole;
    this.onEnd = onEnd;
  }

  /** Adds a part. All are added before the group is claimed. */
  void add(Job job, Placement placement, long start, long deadline) {
    quietSince = start;
    parts.add(new Part(job, placement, start, deadline));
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
    // The last first, so that none is sent once an earlier one has been withdrawn.
    for (int i = parts.size() - 1; i >= 0; i--) {
      parts.get(i).cancel(timedOut ? "timed out" : "the call was given up", timedOut);
    }
    return Split.anyMayHaveRun(outcomes());
  }

  private final class Part extends Call {
    private final long patience;
    volatile @Nullable Outcome outcome;

    Part(Job job, Placement placement, long start, long deadline) {
      super(path, job, placement, start, deadline, null);
      patience = path.allowance(job);
      fromHolder(whole.isFromHolder());
    }

    @Override
    public Object origin() {
      return whole.origin();
    }

    /** One that has extra time, for waiting behind others, keeps it only while replies come. */
    @Override
    public boolean check(long now) {
      if (heard) {
        heard = false;
        quietSince = now;
      }
      if (!super.check(now) && now - quietSince >= patience) {
        cancel("timed out, as its batch got no reply for " + patience / 1_000_000 + " ms", true);
      }
      return isOver();
    }

    @Override
    protected void ended(Outcome end) {
      outcome = end;
      if (!heard && !(end instanceof Outcome.NoAnswer)) {
        heard = true;
      }
      if (unfinished.decrementAndGet() == 0) {
        onEnd.accept(Group.this);
      }
    }
  }
}

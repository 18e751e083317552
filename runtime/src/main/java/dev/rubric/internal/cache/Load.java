package dev.rubric.internal.cache;

import dev.rubric.Reply;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.call.Split;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.route.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The fetches behind one entry: one, or one for each slot of a read that a cluster splits. */
final class Load {
  private final Dispatcher dispatcher;
  private final List<Fetch> fetches = new ArrayList<>(1);
  private final Trackers trackers;
  private final Placement placement;
  private long lifeNanos = Long.MAX_VALUE;

  Load(Dispatcher dispatcher, Trackers trackers, Job read) {
    this.dispatcher = dispatcher;
    this.trackers = trackers;
    placement = dispatcher.router().place(read);
    if (placement instanceof Placement.Parts split) {
      split.parts().forEach(part -> fetches.add(new Fetch(trackers, part.job())));
    } else {
      fetches.add(new Fetch(trackers, read));
    }
  }

  /** Returns the read's outcome, with the read's own reply alone. */
  Outcome run(long began) {
    if (fetches.size() > 1) {
      return Objects.requireNonNull(Waits.outcome(start()));
    }
    Fetch only = fetches.get(0);
    return combine(List.of(dispatcher.run(awaitTracking(only.job(), began), placement, only)));
  }

  CompletableFuture<Outcome> start() {
    if (fetches.size() == 1) {
      Fetch only = fetches.get(0);
      return dispatcher.start(only.job(), placement, only, outcome -> combine(List.of(outcome)));
    }
    List<CompletableFuture<Outcome>> parts = new ArrayList<>();
    for (Fetch fetch : fetches) {
      parts.add(dispatcher.start(fetch.job(), null, fetch, outcome -> outcome));
    }
    return CompletableFuture.allOf(parts.toArray(new CompletableFuture<?>[0]))
        .thenApply(all -> combine(parts.stream().map(CompletableFuture::join).toList()));
  }

  /** Returns for how long, from its start, the keys let the reply be kept. */
  long lifeNanos() {
    return lifeNanos;
  }

  /** Returns null unless every fetch was tracked. */
  Entry.@Nullable Source source() {
    Entry.Source all = null;
    for (Fetch fetch : fetches) {
      Entry.Source one = fetch.source();
      if (one == null) {
        return null;
      }
      if (all == null) {
        all = one;
      } else if (!all.includes(one)) {
        all = new Entry.Source(one.tracker(), one.reader(), all);
      }
    }
    return all;
  }

  /**
   * Gives a tracking link that is opening a moment, so that the very first read is kept too. That
   * takes at most half of the call's time, and the job is returned with the rest.
   */
  private Job awaitTracking(Job job, long began) {
    boolean onPrimary = dispatcher.router().readFrom(job.policy()) == ReadFrom.PRIMARY;
    Node node = onPrimary ? dispatcher.router().choose(placement, job.policy(), null) : null;
    Tracker tracker = node == null ? null : trackers.at(node);
    if (tracker == null || tracker.isReady()) {
      return job;
    }
    tracker.awaitOpening(dispatcher.withTimeLeft(job, began).policy().timeoutNanos() / 2);
    return dispatcher.withTimeLeft(job, began);
  }

  private Outcome combine(List<Outcome> outcomes) {
    List<Outcome> ofReads = new ArrayList<>(outcomes.size());
    for (Outcome outcome : outcomes) {
      if (outcome instanceof Outcome.Answer answer) {
        lifeNanos = Math.min(lifeNanos, Fetch.lifeNanos(answer, dispatcher.router().isCluster()));
        Reply last = answer.replies().get(answer.replies().size() - 1);
        ofReads.add(new Outcome.Answer(answer.server(), List.of(last)));
      } else {
        ofReads.add(outcome);
      }
    }
    return placement instanceof Placement.Parts split
        ? Split.merged(ofReads, split)
        : ofReads.get(0);
  }
}

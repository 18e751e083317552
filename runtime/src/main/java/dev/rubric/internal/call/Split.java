package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.internal.connection.Carrier;
import dev.rubric.internal.connection.Connections.Sender;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries a call as several, each with its own resends, and ends it when the last has ended. */
final class Split implements Carrier {
  private final Call whole;
  private final Object origin;
  private final Function<List<Reply>, Reply> merge;
  private final List<Part> parts = new ArrayList<>();
  private final AtomicInteger unfinished;

  Split(Call whole, Placement.Parts placement, CallPath path, long start, long deadline) {
    this.whole = whole;
    origin = whole.origin();
    merge = placement.merge();
    for (Placement.Part part : placement.parts()) {
      parts.add(new Part(path, part, start, deadline));
    }
    unfinished = new AtomicInteger(parts.size());
  }

  /** Returns the outcome of a job that can be neither placed nor split. */
  static Outcome refusal(Placement placement) {
    if (placement instanceof Placement.CrossSlot) {
      return new Outcome.Rejection(
          null,
          new Reply.Failure("CROSSSLOT The keys lie in different slots"),
          " and did not run: give its keys the same {hash tag}");
    }
    return new Outcome.NoAnswer(
        null, false, Trouble.of("it names no key, and one node cannot answer for the cluster"));
  }

  void start() {
    for (Part part : parts) {
      part.start(Sender.ABSENT);
    }
  }

  @Override
  public boolean abandon(boolean timedOut) {
    for (Part part : parts) {
      part.cancel("the call ended", timedOut);
    }
    return anyMayHaveRun();
  }

  private boolean anyMayHaveRun() {
    return !parts.stream()
        .allMatch(part -> part.outcome instanceof Outcome.NoAnswer none && !none.mayHaveRun());
  }

  /** An unanswered part counts for more than an error, since it leaves more in doubt. */
  private Outcome merged() {
    List<Reply> replies = new ArrayList<>();
    Outcome rejection = null;
    for (Part part : parts) {
      Outcome outcome = part.outcome;
      if (outcome instanceof Outcome.Answer answer) {
        replies.add(answer.replies().get(0));
      } else if (outcome instanceof Outcome.NoAnswer none) {
        return new Outcome.NoAnswer(none.server(), anyMayHaveRun(), none.trouble());
      } else if (outcome instanceof Outcome.Rejection error) {
        String where = " in one of " + parts.size() + " parts; the others were sent too";
        rejection = new Outcome.Rejection(error.server(), error.error(), where);
      }
    }
    try {
      return rejection != null
          ? rejection
          : new Outcome.Answer(null, List.of(merge.apply(replies)));
    } catch (ClassCastException | IndexOutOfBoundsException e) {
      return new Outcome.NoAnswer(null, true, Trouble.of("a part's reply has the wrong shape"));
    }
  }

  private final class Part extends Call {
    volatile @Nullable Outcome outcome;

    Part(CallPath path, Placement.Part part, long start, long deadline) {
      super(path, part.job(), new Placement.Slot(part.slot()), start, deadline);
    }

    @Override
    public Object origin() {
      return origin;
    }

    @Override
    protected void ended(Outcome end) {
      outcome = end;
      if (unfinished.decrementAndGet() == 0) {
        whole.finish(Split.this, merged());
      }
    }
  }
}

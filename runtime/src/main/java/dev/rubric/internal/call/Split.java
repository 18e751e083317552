package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.internal.route.Placement;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outcomes of jobs that do not belong to one slot of a cluster. */
public final class Split {
  static final Outcome CROSS_SLOT =
      new Outcome.Rejection(
          null,
          new Reply.Failure("CROSSSLOT The keys lie in different slots"),
          " and did not run: give its keys the same {hash tag}");

  private Split() {}

  /** Returns the outcome of a job that can be neither placed nor split. */
  static Outcome refusal(Placement placement) {
    return placement instanceof Placement.Nowhere nowhere
        ? new Outcome.NoAnswer(null, false, Trouble.of(nowhere.why()))
        : CROSS_SLOT;
  }

  static Group group(CallPath path, Call whole, Placement.Parts parts, long start, long deadline) {
    Group group =
        new Group(
            path,
            whole,
            ended -> {
              try {
                whole.finish(ended, merged(ended.outcomes(), parts));
              } catch (Placement.Outdated e) {
                path.router().refresh();
                whole.lost(ended, Trouble.of("the cluster has a primary that was left out"));
              }
            });
    for (Placement.Part part : parts.parts()) {
      group.add(part.job(), new Placement.Slot(part.slot()), start, deadline);
    }
    return group;
  }

  /** A part that has no outcome yet is in doubt. */
  static boolean anyMayHaveRun(List<? extends @Nullable Outcome> parts) {
    return !parts.stream()
        .allMatch(part -> part instanceof Outcome.NoAnswer none && !none.mayHaveRun());
  }

  /** An unanswered part counts for more than an error, since it leaves more in doubt. */
  public static Outcome merged(List<? extends @Nullable Outcome> parts, Placement.Parts placement) {
    List<Reply> replies = new ArrayList<>();
    Outcome rejection = null;
    for (Outcome outcome : parts) {
      if (outcome instanceof Outcome.Answer answer) {
        replies.add(answer.replies().get(0));
      } else if (outcome instanceof Outcome.NoAnswer none) {
        return new Outcome.NoAnswer(none.server(), anyMayHaveRun(parts), none.trouble());
      } else if (outcome instanceof Outcome.Rejection error) {
        String where = " in one of " + parts.size() + " parts; the others were sent too";
        rejection = new Outcome.Rejection(error.server(), error.error(), where);
      }
    }
    if (rejection != null) {
      return rejection;
    }
    try {
      return new Outcome.Answer(null, List.of(placement.merge().apply(replies)));
    } catch (ClassCastException | IndexOutOfBoundsException e) {
      return new Outcome.NoAnswer(null, true, Trouble.of("a part's reply has the wrong shape"));
    }
  }
}

package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.config.Address;
import java.util.List;
import java.util.function.Function;

/** Where a job belongs. */
public interface Placement {
  /** With the servers of one slot. Outside a cluster, all slots are the same. */
  record Slot(int slot) implements Placement {}

  /** In several places. {@code merge} makes one reply of the parts' replies, given in order. */
  record Parts(List<Part> parts, Function<List<Reply>, Reply> merge) implements Placement {}

  /** What a merge throws if the parts turn out not to have covered the cluster. */
  final class Outdated extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** One of the parts. */
  record Part(Job job, int slot) {}

  /** Nowhere, because its keys lie in different slots. */
  record CrossSlot() implements Placement {}

  /** Nowhere, for another reason. */
  record Nowhere(String why) implements Placement {}

  /** On one server of the user's choice, and no other. */
  record Server(Address address) implements Placement {}
}

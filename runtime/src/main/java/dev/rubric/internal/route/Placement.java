package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Job;
import java.util.List;
import java.util.function.Function;

/** Where a job belongs. */
public sealed interface Placement {
  /** With the servers of one slot. Outside a cluster, all slots are the same. */
  record Slot(int slot) implements Placement {}

  /** In several places. {@code merge} makes one reply of the parts' replies, given in order. */
  record Parts(List<Part> parts, Function<List<Reply>, Reply> merge) implements Placement {}

  /** One of the parts. */
  record Part(Job job, int slot) {}

  /** Nowhere, because its keys lie in different slots. */
  record CrossSlot() implements Placement {}

  /** Nowhere, because one node's answer would pass for the whole cluster's. */
  record Keyless() implements Placement {}
}

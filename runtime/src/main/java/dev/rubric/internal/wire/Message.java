package dev.rubric.internal.wire;

import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a job.
 *
 * @param asking whether it follows an ASK redirect
 * @param scriptAsText whether a NOSCRIPT has come, or must not
 */
public record Message(Job job, boolean asking, boolean scriptAsText, @Nullable Prelude prelude) {
  public Message(Job job, boolean asking, boolean scriptAsText) {
    this(job, asking, scriptAsText, null);
  }

  public static Message of(Job job) {
    return new Message(job, false, false);
  }

  public Message withScriptAsText() {
    return new Message(job, asking, true, prelude);
  }

  /** ASKING and a prelude would cancel each other, as each covers only the next command. */
  public Message with(@Nullable Prelude other) {
    return new Message(job, asking, scriptAsText, asking ? null : other);
  }

  Framing framing(@Nullable Prelude previous, Fence fence) {
    int commands = job.commands().size();
    if (prelude != null && prelude.isCurrent()) {
      List<Command> setUp = prelude == previous ? List.of() : prelude.setUp();
      return new Framing(commands, commands - 1, prelude, setUp, fence);
    }
    int replies = commands + (job.isTransaction() ? 2 : 0);
    // One ASKING covers a whole transaction.
    int askings = !asking ? 0 : job.isTransaction() ? 1 : commands;
    return replies == 1 && !asking && fence == Fence.NONE
        ? Framing.ONE
        : new Framing(replies, askings, null, List.of(), fence);
  }

  /**
   * What goes around a message on one connection, and so which replies it gets. It keeps none of
   * the arguments alive.
   *
   * @param replies how many, apart from those to the set-up, the prefixes and the fence
   * @param prefixed how many of the first commands follow a prefix: the prelude's, or else ASKING
   */
  public record Framing(
      int replies, int prefixed, @Nullable Prelude prelude, List<Command> setUp, Fence fence) {
    public static final Framing ONE = new Framing(1, 0, null, List.of(), Fence.NONE);
  }
}

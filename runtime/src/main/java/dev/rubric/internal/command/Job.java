package dev.rubric.internal.command;

import java.util.List;

/**
 * The commands of one call. They go to one server, together and in order.
 *
 * @param blockNanos how long the server may hold the reply back on purpose: {@link #NOT_BLOCKING},
 *     or up to {@link #FOR_EVER}
 */
public record Job(Policy policy, List<Command> commands, long blockNanos) {
  public static final long NOT_BLOCKING = -1;

  /** Some 70 years, which leaves room to add times without overflow. */
  public static final long FOR_EVER = Long.MAX_VALUE / 4;

  /** Returns whether the job needs a connection of its own. */
  public boolean blocks() {
    return blockNanos != NOT_BLOCKING;
  }

  /** Returns whether the commands go between MULTI and EXEC. */
  public boolean isTransaction() {
    return commands.size() > 1 && policy.atomic();
  }
}

package dev.rubric.internal.command;

import dev.rubric.annotations.ReadFrom;
import java.util.List;

/**
 * The commands of one call. They go to one server, together and in order.
 *
 * @param blockNanos how long the server may hold the reply back on purpose: {@link #NOT_BLOCKING},
 *     or up to {@link #FOR_EVER}
 */
public record Job(Policy policy, List<Command> commands, long blockNanos, Form form) {
  public static final long NOT_BLOCKING = -1;

  /** Some 70 years, which leaves room to add times without overflow. */
  public static final long FOR_EVER = Long.MAX_VALUE / 4;

  private static final Policy CLIENT =
      new Policy(
          "Redis",
          Policy.Safety.READ_ONLY,
          false,
          Policy.INHERIT,
          Policy.INHERIT,
          ReadFrom.PRIMARY);

  /** What the commands are to each other. */
  public enum Form {
    /** One method's. An error in any of them fails the job. */
    CALL,
    /** Several calls in MULTI and EXEC. The job's one reply is that to EXEC. */
    TRANSACTION,
    /** Several calls of one command each. An error stays among the replies. */
    PIPELINE
  }

  public Job(Policy policy, List<Command> commands, long blockNanos) {
    this(policy, commands, blockNanos, Form.CALL);
  }

  /** Returns a job for commands of the client's own. */
  public static Job ofClient(Command... commands) {
    return new Job(CLIENT, List.of(commands), NOT_BLOCKING);
  }

  /** Returns the same call with other commands: a part of this job, or what is left of it. */
  public Job with(List<Command> others) {
    return new Job(policy, others, blockNanos, form);
  }

  /** Returns the same job, which no replica may answer. */
  public Job onPrimary() {
    if (writes() || policy.readFrom() == ReadFrom.PRIMARY) {
      return this;
    }
    return new Job(policy.readingFrom(ReadFrom.PRIMARY), commands, blockNanos, form);
  }

  /** Returns the same job, whose attempts are noted. */
  public Job tallied(Tally tally) {
    return new Job(policy.tallied(tally), commands, blockNanos, form);
  }

  /** Returns about how much memory the commands take. */
  public long bytes() {
    long bytes = 0;
    for (int i = 0; i < commands.size(); i++) {
      bytes += commands.get(i).bytes();
    }
    return bytes;
  }

  public boolean writes() {
    return policy.safety() != Policy.Safety.READ_ONLY;
  }

  /** Returns whether the job needs a connection of its own. */
  public boolean blocks() {
    return blockNanos != NOT_BLOCKING;
  }

  /**
   * Returns whether the commands go between MULTI and EXEC. Foreign code does so even alone, since
   * an error inside the reply to EXEC cannot be mistaken for a refusal.
   */
  public boolean isTransaction() {
    if (form != Form.CALL) {
      return form == Form.TRANSACTION;
    }
    return commands.size() > 1 ? policy.atomic() : runsForeignCode();
  }

  /** Returns whether any command runs Lua that is not wrapped like a {@link Script}. */
  public boolean runsForeignCode() {
    for (int i = 0; i < commands.size(); i++) {
      if (commands.get(i).runsForeignCode()) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a command could write, and then answer with what passes for a refusal. */
  public boolean mayFeignRefusal(int index) {
    return writes() && commands.get(index).runsForeignCode();
  }
}

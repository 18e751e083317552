package dev.rubric.internal.dsl;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;

/**
 * What a call's words decide, before its options are applied.
 *
 * @param method the name that failures carry
 * @param readFrom where it is read unless the call itself says otherwise
 */
public record Plan(
    String method, Command command, Effect effect, ReadFrom readFrom, long blockNanos) {
  /** What running a command does. */
  public enum Effect {
    READ,
    WRITE,
    /** A write whose second run adds to the first, or fails, whatever its arguments. */
    UNREPEATABLE
  }

  static Plan of(String method, Command command, Effect effect) {
    return new Plan(method, command, effect, ReadFrom.INHERIT, Job.NOT_BLOCKING);
  }

  public Policy.Safety safety(boolean idempotent) {
    if (effect == Effect.READ) {
      return Policy.Safety.READ_ONLY;
    }
    if (idempotent && effect == Effect.UNREPEATABLE) {
      throw new IllegalArgumentException(
          method + ": a second run would add to the first, or fail. Remove idempotent().");
    }
    return idempotent ? Policy.Safety.IDEMPOTENT : Policy.Safety.AT_MOST_ONCE;
  }
}

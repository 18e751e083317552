package dev.rubric.internal.command;

import dev.rubric.annotations.ReadFrom;
import org.jspecify.annotations.Nullable;

/**
 * What the call path may do with one method's calls.
 *
 * @param method the name that failures carry, such as {@code Scores.top}
 * @param atomic whether several commands run as a transaction, and an MSET must stay whole
 * @param timeoutNanos {@link #INHERIT} for the client's
 * @param retries {@link #INHERIT} for the client's
 * @param tally set only in the copy made for a call that has listeners, which all its parts share
 */
public record Policy(
    String method,
    Safety safety,
    boolean atomic,
    long timeoutNanos,
    int retries,
    ReadFrom readFrom,
    @Nullable Tally tally) {
  public static final int INHERIT = -1;

  public Policy(
      String method,
      Safety safety,
      boolean atomic,
      long timeoutNanos,
      int retries,
      ReadFrom readFrom) {
    this(method, safety, atomic, timeoutNanos, retries, readFrom, null);
  }

  public Policy nonAtomic() {
    return new Policy(method, safety, false, timeoutNanos, retries, readFrom, tally);
  }

  public Policy within(long nanos) {
    return new Policy(method, safety, atomic, nanos, retries, readFrom, tally);
  }

  Policy readingFrom(ReadFrom other) {
    return new Policy(method, safety, atomic, timeoutNanos, retries, other, tally);
  }

  Policy tallied(Tally into) {
    return new Policy(method, safety, atomic, timeoutNanos, retries, readFrom, into);
  }

  /** What running a call twice would do. */
  public enum Safety {
    READ_ONLY,
    IDEMPOTENT,
    AT_MOST_ONCE
  }
}

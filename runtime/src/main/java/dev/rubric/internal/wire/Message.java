package dev.rubric.internal.wire;

import dev.rubric.internal.command.Job;

/**
 * One attempt at a job, as it is written.
 *
 * @param asking whether it follows an ASK redirect
 * @param scriptAsText whether it follows a NOSCRIPT
 */
public record Message(Job job, boolean asking, boolean scriptAsText) {
  public static Message of(Job job) {
    return new Message(job, false, false);
  }

  public Message withScriptAsText() {
    return new Message(job, asking, true);
  }

  /** Returns the number of replies to read, apart from those to ASKING. */
  int replies() {
    return job.commands().size() + (job.isTransaction() ? 2 : 0);
  }

  /** Returns how many of the first commands get an ASKING. One covers a whole transaction. */
  int askings() {
    return !asking ? 0 : job.isTransaction() ? 1 : job.commands().size();
  }

  /** Returns what is needed to read the replies, which keeps none of the arguments alive. */
  public Expected expected() {
    int replies = replies();
    return replies == 1 && !asking ? Expected.ONE : new Expected(replies, askings());
  }

  /** The replies that a message will get. */
  public record Expected(int replies, int askings) {
    public static final Expected ONE = new Expected(1, 0);
  }
}

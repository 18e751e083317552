package dev.rubric.internal.wire;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.net.ProtocolException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A PING with an unguessable word, which follows code that Rubric cannot wrap. Redis 7 and 8 send
 * the line breaks of an error that Lua raises as they are, so one reply can look like several.
 */
public enum Fence {
  NONE,
  AFTER_COMMANDS,
  AFTER_EXEC;

  static final Command PING =
      Command.of("PING", Long.toHexString(ThreadLocalRandom.current().nextLong()));
  private static final Reply ECHO = new Reply.Bulk(PING.word(1));

  static Fence of(Job job) {
    if (!job.runsForeignCode()) {
      return NONE;
    }
    return job.isTransaction() ? AFTER_EXEC : AFTER_COMMANDS;
  }

  /** The PING may be refused, which matters only if the code may have raised an error. */
  void check(List<Reply> replies, Reply toPing) throws ProtocolException {
    if (!toPing.equals(ECHO) && ran(replies).stream().anyMatch(Reply.Failure.class::isInstance)) {
      throw new ProtocolException(
          "a script's or function's error may have run into the next reply");
    }
  }

  private List<Reply> ran(List<Reply> replies) {
    if (this == AFTER_COMMANDS || replies.get(0) instanceof Reply.Failure) {
      return replies;
    }
    return replies.get(replies.size() - 1) instanceof Reply.Array results
        ? results.elements()
        : List.of();
  }
}

package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;

/** What waits in a mailbox. */
sealed interface Letter {
  /** Returns about how much memory it holds, if that counts towards the backlog. */
  default long bytes() {
    return 0;
  }

  /** {@code shared} says that other listeners get the same array, so none may be given it. */
  record Message(Outcome.Answer origin, Reply.Bulk channel, Reply.Bulk payload, boolean shared)
      implements Letter {
    private static final int OVERHEAD = 112;

    @Override
    public long bytes() {
      return (long) OVERHEAD + channel.bytes().length + payload.bytes().length;
    }
  }

  record Gap() implements Letter {}

  record Refusal(Outcome.Failure failure) implements Letter {}
}

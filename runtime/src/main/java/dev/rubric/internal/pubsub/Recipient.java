package dev.rubric.internal.pubsub;

import dev.rubric.RedisException;
import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;
import java.util.function.BooleanSupplier;

/** The user's side of a subscription. It is called one thread at a time, and may block or throw. */
public interface Recipient {
  /** {@code wanted} turns false if the subscription closes, which it may during a slow decoder. */
  void message(Outcome.Answer origin, Reply channel, Reply payload, BooleanSupplier wanted);

  void gap();

  void error(RedisException error);
}

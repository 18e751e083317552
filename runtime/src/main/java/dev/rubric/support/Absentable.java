package dev.rubric.support;

import dev.rubric.Reply;
import java.util.function.Predicate;

/** A decoder for which more than nil means "absent": an empty hash, or a TTL of -1. */
record Absentable<T>(Predicate<Reply> absence, Decoder<T> present) implements Decoder<T> {
  static boolean isAbsent(Decoder<?> decoder, Reply reply) {
    return decoder instanceof Absentable<?> absentable
        ? absentable.absence.test(reply)
        : reply instanceof Reply.Nil;
  }

  @Override
  public T decode(Reply reply) {
    return present.decode(reply);
  }
}

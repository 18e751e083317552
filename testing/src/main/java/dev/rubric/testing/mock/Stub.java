package dev.rubric.testing.mock;

import dev.rubric.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What happens to the commands that match. Each {@code then} serves one command, a resend too, and
 * the last serves all that follow.
 */
public final class Stub {
  final Expectation expectation;
  private final List<Reaction> reactions = new ArrayList<>();
  private int used;

  Stub(Expectation expectation) {
    this.expectation = expectation;
  }

  /**
   * Replies with a value, which the method's real decoder then reads.
   *
   * @param value null or an empty {@code Optional} for nil; text, bytes, a number, a boolean, an
   *     enum, a UUID or a {@code java.time} value; a collection or an array for an array; a map or
   *     a record for a hash; {@code Scored}, {@code StreamEntry}, {@code GeoPoint} or {@code
   *     Map.Entry}; or a {@link Reply}
   * @throws IllegalArgumentException for a value of any other type
   */
  public Stub thenReply(@Nullable Object value) {
    Reply reply = Replies.of(value);
    return thenAnswer(command -> reply);
  }

  /**
   * Replies with what a function makes of the command, which is read as by {@link #thenReply}. The
   * function holds up its connection, so it must make no call on the mock's client.
   */
  public Stub thenAnswer(Function<SentCommand, ? extends @Nullable Object> answer) {
    return then(new Reaction.Answer(Objects.requireNonNull(answer, "answer")));
  }

  /**
   * Replies with an error. One that means "not run", such as LOADING, has the command sent again.
   *
   * @param error its code and text: {@code "OOM command not allowed"}
   */
  public Stub thenFail(String error) {
    return thenReply(new Reply.Failure(Objects.requireNonNull(error, "error")));
  }

  /** Closes the connection in place of replying. Only reads and idempotent writes are resent. */
  public Stub thenLoseReply() {
    return then(Reaction.Other.LOSE_REPLY);
  }

  /** Ends the call as its deadline would, but at once. Only subscribing really waits for it. */
  public Stub thenTimeOut() {
    return then(Reaction.Other.TIME_OUT);
  }

  /** Leaves the command to older stubs, or to what the mock does without any. */
  public Stub thenFallThrough() {
    return then(Reaction.Other.FALL_THROUGH);
  }

  synchronized Reaction next() {
    if (reactions.isEmpty()) {
      return Reaction.Other.FALL_THROUGH;
    }
    used = Math.min(used + 1, reactions.size());
    return reactions.get(used - 1);
  }

  private synchronized Stub then(Reaction reaction) {
    reactions.add(reaction);
    return this;
  }
}

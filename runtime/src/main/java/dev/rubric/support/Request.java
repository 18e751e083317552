package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.CallQueue;
import dev.rubric.Pending;
import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One call, encoded word by word on the caller's thread. {@code key} and {@code arg} start a word,
 * and {@code and} lengthens it. A value that is null or cannot be encoded is refused by name.
 *
 * <p>No method is overloaded, since each overload would cost the compiler time at every call.
 */
public final class Request<T extends @Nullable Object> {
  final Operation<T> operation;
  private @Nullable Command current;
  private long blockNanos = Job.NOT_BLOCKING;

  /** Null for the usual call, which is one command with its own reply. */
  private @Nullable Sequence sequence;

  Request(Operation<T> operation, Command first) {
    this.operation = operation;
    this.current = first;
  }

  /** Starts a key with constant text. */
  public Request<T> key(String text) {
    current().addKey(literal(text));
    return this;
  }

  /** Starts a key with a string. */
  public Request<T> keyString(@Nullable String value, String name) {
    return keyValue(Encoders.STRING, value, name);
  }

  /** Starts a key with an integer. */
  public Request<T> keyLong(long value, String name) {
    return keyValue(Encoders.LONG, value, name);
  }

  /** Starts a key with any value. */
  public <V> Request<T> keyValue(Encoder<? super V> encoder, @Nullable V value, String name) {
    current().addKey(encode(encoder, value, name));
    return this;
  }

  /** Starts any other word with constant text. */
  public Request<T> arg(String text) {
    current().add(literal(text));
    return this;
  }

  /** Starts any other word with a string. */
  public Request<T> argString(@Nullable String value, String name) {
    return argValue(Encoders.STRING, value, name);
  }

  /** Starts any other word with an integer. */
  public Request<T> argLong(long value, String name) {
    return argValue(Encoders.LONG, value, name);
  }

  /** Starts any other word with any value. */
  public <V> Request<T> argValue(Encoder<? super V> encoder, @Nullable V value, String name) {
    current().add(encode(encoder, value, name));
    return this;
  }

  /** Adds constant text to the last word. */
  public Request<T> and(String text) {
    current().append(literal(text));
    return this;
  }

  /** Lengthens the last word by a string. */
  public Request<T> andString(@Nullable String value, String name) {
    return andValue(Encoders.STRING, value, name);
  }

  /** Lengthens the last word by an integer. */
  public Request<T> andLong(long value, String name) {
    return andValue(Encoders.LONG, value, name);
  }

  /** Lengthens the last word by any value. */
  public <V> Request<T> andValue(Encoder<? super V> encoder, @Nullable V value, String name) {
    current().append(encode(encoder, value, name));
    return this;
  }

  /** Adds a record component's name and value, or neither if the value is null. */
  public <V> Request<T> field(
      String field, Encoder<? super V> encoder, @Nullable V value, String name) {
    if (value != null) {
      return arg(field).argValue(encoder, value, name);
    }
    sequence().nullFields.add(field);
    return this;
  }

  /**
   * Ends an HSET of a record: the fields of null components are deleted by a command that the
   * decoder does not see. It comes second, so that the key and its expiry do not vanish between.
   *
   * @param nothingSet the reply that stands for the HSET if every component is null
   */
  public Request<T> deleteNullFields(Reply nothingSet) {
    if (sequence == null || sequence.nullFields.isEmpty()) {
      return this;
    }
    Command write = current();
    Command delete = Command.of("HDEL").addKey(write.word(1));
    sequence.nullFields.forEach(field -> delete.add(literal(field)));
    if (write.size() == 2) {
      sequence.skip(nothingSet);
    } else {
      sequence.send(write);
    }
    sequence.hideNextReply();
    current = delete;
    return this;
  }

  /** Ends an HMGET or its like: the decoder gets a map of the fields that were found. */
  public Request<T> replyByField() {
    if (current != null) {
      sequence().keyNextReplyByField(current);
    }
    return this;
  }

  /** Says that the last word is how many seconds the command may block; zero is for ever. */
  public Request<T> blocksSeconds() {
    return blocks(1e9);
  }

  /** Says that the last word is how many milliseconds the command may block; zero is for ever. */
  public Request<T> blocksMillis() {
    return blocks(1e6);
  }

  /** Starts the call's next command. */
  public Request<T> then(String name) {
    if (current != null) {
      sequence().send(current);
    }
    sequence().advance();
    current = Command.of(literal(name));
    return this;
  }

  /**
   * Leaves out the current command, whose words are all given, and takes {@code reply} as its
   * reply. A call with no command left makes no round trip.
   */
  public Request<T> skip(Reply reply) {
    sequence().skip(reply);
    current = null;
    return this;
  }

  /** Refuses a value by name if it is null, before a later step follows it. */
  public Request<T> require(@Nullable Object value, String name) {
    required(value, name);
    return this;
  }

  /** Makes the call and waits for its result. */
  public T call(Caller caller) {
    return caller.call(this, null);
  }

  /** Starts the call. */
  public CompletableFuture<T> callAsync(Caller caller) {
    return caller.callAsync(this, null);
  }

  /** Adds the call to a batch or a transaction. */
  public Pending<T> queue(Caller caller, CallQueue queue) {
    return caller.queue(queue, this);
  }

  /** Returns the value, or refuses it by name if it is null. */
  <V> V required(@Nullable V value, String name) {
    if (value == null) {
      throw new NullPointerException(problem(name, "is null"));
    }
    return value;
  }

  /** Returns the exception that refuses a value, such as a spread that "is empty". */
  public IllegalArgumentException refuse(String name, String problem) {
    return new IllegalArgumentException(problem(name, problem));
  }

  Job job() {
    List<Command> commands = sequence == null ? List.of(current()) : sequence.endingWith(current);
    return new Job(operation.policy, commands, blockNanos);
  }

  /** Returns what the decoder gets, given a reply for each command that was sent. */
  Reply assemble(List<Reply> replies) {
    return sequence == null ? replies.get(0) : sequence.assemble(replies);
  }

  static byte[] literal(String text) {
    return text.getBytes(UTF_8);
  }

  private Sequence sequence() {
    if (sequence == null) {
      sequence = new Sequence();
    }
    return sequence;
  }

  private Request<T> blocks(double nanosPerUnit) {
    double time;
    try {
      time = Double.parseDouble(current().keyword(current().size() - 1));
    } catch (NumberFormatException e) {
      throw refuse("the block time", "is not a number");
    }
    long nanos = time == 0 ? Job.FOR_EVER : (long) Math.max(0, time * nanosPerUnit);
    blockNanos = Math.min(Job.FOR_EVER, Math.max(0, blockNanos) + Math.min(Job.FOR_EVER, nanos));
    return this;
  }

  private Command current() {
    if (current == null) {
      throw new IllegalStateException("the command was skipped");
    }
    return current;
  }

  private <V> byte[] encode(Encoder<? super V> encoder, @Nullable V value, String name) {
    try {
      return encoder.encode(required(value, name));
    } catch (IllegalArgumentException e) {
      throw refuse(name, String.valueOf(e.getMessage()));
    }
  }

  private String problem(String name, String problem) {
    return operation.policy.method() + ": " + name + " " + problem + ".";
  }
}

package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call, encoded word by word on the caller's thread. {@code key} and {@code arg} start a word,
 * and {@code and} lengthens it. A value that is null or cannot be encoded is refused by name.
 */
public final class Request<T extends @Nullable Object> {
  final Operation<T> operation;
  private @Nullable Command current;
  private long blockNanos = Job.NOT_BLOCKING;

  /** The commands before the current one that are to be sent. */
  private List<Command> earlier = List.of();

  /** By position in the method: the reply of each skipped command, and null for the others. */
  private List<@Nullable Reply> skipped = List.of();

  private int count = 1;

  Request(Operation<T> operation, Command first) {
    this.operation = operation;
    this.current = first;
  }

  /** Starts a key with constant text. */
  public Request<T> key(String text) {
    current().addKey(literal(text));
    return this;
  }

  /** Starts a key with a value. */
  public <V> Request<T> key(Encoder<? super V> encoder, @Nullable V value, String name) {
    current().addKey(encode(encoder, value, name));
    return this;
  }

  /** Starts any other word with constant text. */
  public Request<T> arg(String text) {
    current().add(literal(text));
    return this;
  }

  /** Starts any other word with a value. */
  public <V> Request<T> arg(Encoder<? super V> encoder, @Nullable V value, String name) {
    current().add(encode(encoder, value, name));
    return this;
  }

  /** Adds constant text to the last word. */
  public Request<T> and(String text) {
    current().append(literal(text));
    return this;
  }

  /** Adds a value to the last word. */
  public <V> Request<T> and(Encoder<? super V> encoder, @Nullable V value, String name) {
    current().append(encode(encoder, value, name));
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
      earlier = new ArrayList<>(earlier);
      earlier.add(current);
    }
    current = Command.of(literal(name));
    count++;
    return this;
  }

  /**
   * Leaves out the current command, whose words are all given, and takes {@code reply} as its
   * reply. A call with no command left makes no round trip.
   */
  public Request<T> skip(Reply reply) {
    skipped = new ArrayList<>(skipped);
    while (skipped.size() < count - 1) {
      skipped.add(null);
    }
    skipped.add(reply);
    current = null;
    return this;
  }

  /** Returns the value, or refuses it by name if it is null. */
  public <V> V required(@Nullable V value, String name) {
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
    List<Command> commands = earlier;
    if (current != null && earlier.isEmpty()) {
      commands = List.of(current);
    } else if (current != null) {
      commands = new ArrayList<>(earlier);
      commands.add(current);
    }
    return new Job(operation.policy, commands, blockNanos);
  }

  /** Returns what the decoder gets, given a reply for each command that was sent. */
  Reply assemble(List<Reply> replies) {
    List<Reply> all = replies;
    if (!skipped.isEmpty()) {
      all = new ArrayList<>(replies);
      for (int i = 0; i < skipped.size(); i++) {
        Reply standIn = skipped.get(i);
        if (standIn != null) {
          all.add(i, standIn);
        }
      }
    }
    return count == 1 ? all.get(0) : new Reply.Array(all);
  }

  static byte[] literal(String text) {
    return text.getBytes(UTF_8);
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

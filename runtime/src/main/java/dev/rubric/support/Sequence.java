package dev.rubric.support;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.value.Replies;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How the commands that a call sends differ from those of its method, which may be several, be left
 * out, or need another after them. It turns the replies back into those that the decoder expects.
 */
final class Sequence {
  /** The fields of the current HSET whose values are null. */
  final List<String> nullFields = new ArrayList<>();

  /** The commands before the current one that are to be sent. */
  private final List<Command> earlier = new ArrayList<>();

  /** By position in the method: the reply of each skipped command, and null for the others. */
  private final List<@Nullable Reply> skipped = new ArrayList<>();

  private final List<Consumer<List<Reply>>> amendments = new ArrayList<>();
  private int count = 1;

  void send(Command command) {
    earlier.add(command);
  }

  /** Leaves out the method's current command, and takes {@code reply} as its reply. */
  void skip(Reply reply) {
    while (skipped.size() < count - 1) {
      skipped.add(null);
    }
    skipped.add(reply);
  }

  /** Goes on to the method's next command. */
  void advance() {
    nullFields.clear();
    count++;
  }

  void hideNextReply() {
    int sentAt = earlier.size();
    amendments.add(replies -> replies.remove(sentAt));
  }

  void keyNextReplyByField(Command read) {
    int sentAt = earlier.size();
    amendments.add(replies -> replies.set(sentAt, byField(read, replies.get(sentAt))));
  }

  /** Returns the commands to send, given the last one unless that was left out. */
  List<Command> endingWith(@Nullable Command last) {
    List<Command> commands = new ArrayList<>(earlier.size() + 1);
    commands.addAll(earlier);
    if (last != null) {
      commands.add(last);
    }
    return commands;
  }

  /** Returns what the decoder gets, given a reply for each command that was sent. */
  Reply assemble(List<Reply> replies) {
    List<Reply> all = new ArrayList<>(replies);
    // Backwards, so that a removal moves no reply that is yet to be amended.
    for (int i = amendments.size() - 1; i >= 0; i--) {
      amendments.get(i).accept(all);
    }
    for (int i = 0; i < skipped.size(); i++) {
      Reply standIn = skipped.get(i);
      if (standIn != null) {
        all.add(i, standIn);
      }
    }
    return count == 1 ? all.get(0) : new Reply.Array(all);
  }

  private static Reply byField(Command read, Reply reply) {
    List<Reply> values = Replies.elements(reply, "a map");
    if (values.size() != read.size() - 2) {
      throw new Mismatch("the reply does not have a value for each field");
    }
    List<Reply> found = new ArrayList<>(values.size() * 2);
    for (int i = 0; i < values.size(); i++) {
      if (!values.get(i).isNil()) {
        found.add(new Reply.Bulk(read.word(i + 2)));
        found.add(values.get(i));
      }
    }
    return new Reply.Pairs(found);
  }
}

package dev.rubric.internal.pubsub;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import org.jspecify.annotations.Nullable;

/** The three families of subscription, each with its own names, commands and pushes. */
@SuppressWarnings("ImmutableEnumChecker")
enum Kind {
  CHANNEL(""),
  PATTERN("p"),
  SHARD("s");

  private static final Kind[] ALL = values();

  final Reply.Bulk subscribe;
  final Reply.Bulk unsubscribe;
  final Reply.Bulk message;

  Kind(String prefix) {
    subscribe = word(prefix + "subscribe");
    unsubscribe = word(prefix + "unsubscribe");
    message = word(prefix + "message");
  }

  static Kind of(Command command) {
    return switch (command.keyword(0)) {
      case "SUBSCRIBE" -> CHANNEL;
      case "PSUBSCRIBE" -> PATTERN;
      case "SSUBSCRIBE" -> SHARD;
      default -> throw new IllegalArgumentException(command.keyword(0) + " does not subscribe.");
    };
  }

  /** Returns the family of a push, given its first word, or null for any other push. */
  static @Nullable Kind ofPush(Reply type) {
    for (Kind kind : ALL) {
      if (kind.message.equals(type)
          || kind.subscribe.equals(type)
          || kind.unsubscribe.equals(type)) {
        return kind;
      }
    }
    return null;
  }

  private static Reply.Bulk word(String text) {
    return new Reply.Bulk(text.getBytes(US_ASCII));
  }
}

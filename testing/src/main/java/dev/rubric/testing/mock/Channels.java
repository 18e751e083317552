package dev.rubric.testing.mock;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rubric.support.StandIn;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One mock's subscriptions. The monitor keeps a message from overtaking a confirmation. */
final class Channels {
  enum Kind {
    CHANNEL("message"),
    PATTERN("pmessage"),
    SHARD("smessage");

    private final String push;

    Kind(String push) {
      this.push = push;
    }
  }

  /** The name has a char for each byte. */
  private record Subscribed(StandIn.Line line, Kind kind, String name) {
    static Subscribed by(StandIn.Line line, SentCommand command) {
      Kind kind =
          switch (command.name()) {
            case "PSUBSCRIBE", "PUNSUBSCRIBE" -> Kind.PATTERN;
            case "SSUBSCRIBE", "SUNSUBSCRIBE" -> Kind.SHARD;
            default -> Kind.CHANNEL;
          };
      return new Subscribed(line, kind, new String(command.bytes(1), ISO_8859_1));
    }

    boolean hears(String channel) {
      return kind == Kind.PATTERN ? Glob.matches(name, channel) : name.equals(channel);
    }
  }

  private final Set<Subscribed> subscriptions = new LinkedHashSet<>();

  static boolean subscribes(SentCommand command) {
    return command.name().matches("[PS]?SUBSCRIBE");
  }

  static boolean publishes(SentCommand command) {
    return command.name().matches("S?PUBLISH") && command.size() == 3;
  }

  /** The client names one channel in each command. */
  synchronized void subscribe(StandIn.Line line, SentCommand command) {
    subscriptions.add(Subscribed.by(line, command));
    confirm(line, command);
  }

  /** Returns false for a command that does not unsubscribe. */
  synchronized boolean unsubscribe(StandIn.Line line, SentCommand command) {
    boolean unsubscribes = command.name().matches("[PS]?UNSUBSCRIBE");
    if (unsubscribes) {
      subscriptions.remove(Subscribed.by(line, command));
      confirm(line, command);
    }
    return unsubscribes;
  }

  int publish(SentCommand command) {
    return command.name().equals("SPUBLISH")
        ? publish(command.bytes(1), command.bytes(2), Kind.SHARD)
        : publish(command.bytes(1), command.bytes(2), Kind.CHANNEL, Kind.PATTERN);
  }

  synchronized int publish(byte[] channel, byte[] message, Kind... kinds) {
    subscriptions.removeIf(each -> !each.line().isOpen());
    int reached = 0;
    for (Subscribed each : subscriptions) {
      if (List.of(kinds).contains(each.kind()) && each.hears(new String(channel, ISO_8859_1))) {
        reached++;
        if (each.kind() == Kind.PATTERN) {
          push(each.line(), each.kind().push, each.name().getBytes(ISO_8859_1), channel, message);
        } else {
          push(each.line(), each.kind().push, channel, message);
        }
      }
    }
    return reached;
  }

  private void confirm(StandIn.Line line, SentCommand command) {
    push(line, command.name().toLowerCase(Locale.ROOT), command.bytes(1), subscriptions.size());
  }

  private static void push(StandIn.Line line, Object... words) {
    line.send(Resp.encode(List.of(Replies.of(words))));
  }
}

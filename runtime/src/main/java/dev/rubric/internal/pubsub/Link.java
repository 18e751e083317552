package dev.rubric.internal.pubsub;

import dev.rubric.Reply;
import dev.rubric.internal.call.Outcome;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.connection.Feed;
import dev.rubric.internal.route.Node;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Trouble;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The topics on one connection. Each gets a command of its own, since an error names no channel and
 * fails all those of its command.
 *
 * <p>Invariants: the hub's monitor guards all but {@code confirmed}, so a message does not need it.
 * {@code unanswered} is in the order sent. A link without topics is closed.
 */
final class Link implements Feed.Listener {
  /** A command on its way: a subscribe for the topic, or an unsubscribe. */
  private record Sent(Topic topic, boolean subscribes) {}

  final Node node;

  private final Hub hub;
  private final Outcome.Answer origin;
  private final Set<Topic> topics = new LinkedHashSet<>();
  private final Map<Name, Topic> confirmed = new ConcurrentHashMap<>();
  private final Queue<Sent> unanswered = new ArrayDeque<>();
  private final Feed feed;

  /** The reader's own: the topic of the last push, if that was a message. */
  private @Nullable Topic latest;

  Link(Hub hub, Node node, Duration beat) {
    this.hub = hub;
    this.node = node;
    origin = new Outcome.Answer(node.address(), List.of());
    feed = node.connections().openFeed(beat, this);
  }

  void subscribe(Topic topic) {
    topic.link = this;
    topics.add(topic);
    send(new Sent(topic, true));
  }

  void unsubscribe(Topic topic) {
    forget(topic);
    if (!topics.isEmpty()) {
      send(new Sent(topic, false));
    }
  }

  @Override
  public void received(Reply reply) {
    if (reply instanceof Reply.Failure error) {
      synchronized (hub) {
        refused(error);
      }
    } else if (reply instanceof Reply.Array push && push.elements().size() >= 3) {
      pushed(push.elements());
    }
  }

  @Override
  public void ended(Trouble trouble) {
    synchronized (hub) {
      List<Topic> lost = List.copyOf(topics);
      topics.clear();
      unanswered.clear();
      hub.forget(this);
      hub.connectionFailed(lost, failure(trouble));
    }
  }

  private void pushed(List<Reply> words) {
    Reply type = words.get(0);
    Topic topic = latest;
    if (topic == null
        || !topic.name.kind().message.equals(type)
        || !topic.name.word().equals(words.get(1))) {
      latest = null;
      Kind kind = Kind.ofPush(type);
      if (kind == null || !(words.get(1) instanceof Reply.Bulk word)) {
        return;
      }
      if (!kind.message.equals(type)) {
        synchronized (hub) {
          answered(new Name(kind, word), kind.subscribe.equals(type));
        }
        return;
      }
      topic = confirmed.get(new Name(kind, word));
      latest = topic;
    }
    if (topic != null) {
      Reply channel = topic.name.kind() == Kind.PATTERN ? words.get(2) : topic.name.word();
      topic.deliver(origin, (Reply.Bulk) channel, (Reply.Bulk) words.get(words.size() - 1));
    }
  }

  private void answered(Name name, boolean subscribed) {
    Sent next = unanswered.peek();
    if (next != null && next.subscribes() == subscribed && next.topic().name.equals(name)) {
      unanswered.remove();
      if (subscribed && topics.contains(next.topic())) {
        confirmed.put(name, next.topic());
        next.topic().confirm();
      }
    } else if (subscribed) {
      // An error to a PING was taken for this command's, so no later answer can be trusted.
      feed.close(Counter.CONNECTIONS_DROPPED_ERROR);
    } else {
      Topic evicted = confirmed.get(name);
      if (evicted != null) {
        forget(evicted);
        hub.setBack(evicted, failure(Trouble.of("the channel's slot has moved")));
      }
    }
  }

  private void refused(Reply.Failure error) {
    Sent next = unanswered.peek();
    if (next == null || !mayAnswer(error, next)) {
      return;
    }
    unanswered.remove();
    Topic topic = next.topic();
    if (next.subscribes() && topics.contains(topic)) {
      forget(topic);
      hub.refused(topic, node, error);
    } else if (!next.subscribes() && error.code().equals("BUSY")) {
      // Only a new connection is rid of a channel that the server would not let go.
      feed.close(Counter.CONNECTIONS_DROPPED_ERROR);
    }
  }

  /**
   * The feed's PING may be refused too. And when a slot moves, the server's own sunsubscribe can
   * pass for the answer to ours, whose real answer is then a MOVED.
   */
  private static boolean mayAnswer(Reply.Failure error, Sent sent) {
    Name name = sent.topic().name;
    return switch (error.code()) {
      case "MOVED" ->
          name.kind() == Kind.SHARD && error.message().startsWith("MOVED " + name.slot() + " ");
      case "NOPERM" -> !error.message().contains("run the 'ping' command");
      case "LOADING", "MASTERDOWN" -> false;
      default -> true;
    };
  }

  private void send(Sent sent) {
    Name name = sent.topic().name;
    Reply.Bulk verb = sent.subscribes() ? name.kind().subscribe : name.kind().unsubscribe;
    unanswered.add(sent);
    feed.send(Command.of(verb.bytes()).add(name.word().bytes()));
  }

  private void forget(Topic topic) {
    topics.remove(topic);
    confirmed.remove(topic.name);
    if (topics.isEmpty()) {
      hub.forget(this);
      feed.close(Counter.CONNECTIONS_DROPPED_IDLE);
    }
  }

  private Outcome.Failure failure(Trouble trouble) {
    return new Outcome.NoAnswer(node.address(), false, trouble);
  }
}

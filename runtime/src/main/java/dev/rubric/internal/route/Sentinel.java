package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Connections;
import dev.rubric.internal.connection.Endpoint;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.connection.Feed;
import dev.rubric.internal.connection.Query;
import dev.rubric.internal.wire.Trouble;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One sentinel: its events, which only prompt a question, and its latest answer. */
final class Sentinel implements Feed.Listener {
  /** This comes about 100 ms before the replica is told, so calls under way still reach it. */
  private static final String PROMOTING = "+selected-slave";

  /** A failover's leader names the new primary at "+promoted-slave", well before the switch. */
  private static final Command SUBSCRIBE =
      Command.of(
          "SUBSCRIBE",
          PROMOTING,
          "+promoted-slave",
          "+failover-state-reconf-slaves",
          "+switch-master",
          "+slave",
          "+sdown",
          "-sdown",
          "+reset-master");

  private static final Duration BEAT = Duration.ofSeconds(1);

  /** How long an answer counts after its sentinel has fallen silent. */
  private static final long ANSWER_LIFE_NANOS = 10_000_000_000L;

  /** The primary as of a configuration epoch, and the replicas that are up. */
  record View(long epoch, Address primary, List<Replica> replicas, long time) {}

  /** {@code linked} says whether it is in step with a primary. */
  record Replica(Address address, boolean linked) {}

  private final Environment environment;
  private final Settings.Sentinels settings;
  private final Address address;
  private final Connections connections;
  private final Runnable onEvent;
  private final Consumer<Address> onPromoting;
  private @Nullable Feed events;
  private boolean beingAsked;
  private boolean askAgain;
  private @Nullable View view;
  private @Nullable Trouble trouble;

  Sentinel(
      Environment environment,
      Settings.Sentinels settings,
      Address address,
      Runnable onEvent,
      Consumer<Address> onPromoting) {
    this.environment = environment;
    this.settings = settings;
    this.address = address;
    Endpoint endpoint =
        new Endpoint(
            environment, address, settings.access(), Purpose.ORDINARY, new Endpoint.Observer() {});
    connections = new Connections(endpoint);
    this.onEvent = onEvent;
    this.onPromoting = onPromoting;
  }

  /** An event about a replica reads "slave name host port @ primary-name host port". */
  @Override
  public void received(Reply event) {
    List<String> parts = Replies.elements(event).stream().map(Replies::text).toList();
    List<String> words = parts.size() == 3 ? List.of(parts.get(2).split(" ", -1)) : List.of();
    if (words.size() > 5
        && parts.get(1).equals(PROMOTING)
        && words.get(5).equals(settings.name())) {
      Address replica = named(words.get(2), words.get(3));
      environment.threads().later(0, () -> onPromoting.accept(replica));
    } else if (words.contains(settings.name()) || parts.indexOf("subscribe") == 0) {
      // A confirmation counts, since events may have been missed before it.
      onEvent.run();
    }
  }

  @Override
  public void ended(Trouble why) {
    // The next question subscribes again.
  }

  /** Asks, or asks again after the question under way, whose answer may predate the reason. */
  void ask(Runnable onResult) {
    askAgain = beingAsked;
    if (beingAsked) {
      return;
    }
    beingAsked = true;
    if (events == null || events.hasEnded()) {
      events = connections.openFeed(settings.timeout().plus(BEAT), this);
      events.send(SUBSCRIBE);
    }
    List<Command> commands =
        List.of(
            Command.of("SENTINEL", "MASTER", settings.name()),
            Command.of("SENTINEL", "GET-MASTER-ADDR-BY-NAME", settings.name()),
            Command.of("SENTINEL", "REPLICAS", settings.name()));
    new Query(
            environment,
            commands,
            settings.timeout().multipliedBy(view == null ? 2 : 1),
            replies -> settle(read(replies), onResult),
            why -> settle(why, onResult))
        .sendOn(connections);
  }

  /** Returns whether it has answered, or failed to, at least once. */
  boolean hasSettled() {
    return view != null || trouble != null;
  }

  @Nullable View view() {
    boolean stale =
        view != null && trouble != null && System.nanoTime() - view.time() > ANSWER_LIFE_NANOS;
    return stale ? null : view;
  }

  /** Returns why the last question got no answer. */
  @Nullable Trouble trouble() {
    return trouble;
  }

  void close() {
    connections.close();
  }

  private void settle(@Nullable Trouble why, Runnable onResult) {
    beingAsked = false;
    trouble = why == null ? null : why.at("the sentinel " + address);
    onResult.run();
    if (askAgain) {
      ask(onResult);
    }
  }

  private @Nullable Trouble read(List<Reply> replies) {
    if (replies.get(1) instanceof Reply.Failure error) {
      return Trouble.of("it answered " + Trouble.codeOf(error.message()));
    }
    List<Reply> primary = Replies.elements(replies.get(1));
    if (primary.isEmpty()) {
      view = null;
      return Trouble.of("it knows no primary called " + settings.name());
    }
    List<Replica> replicas = new ArrayList<>();
    for (Reply row : Replies.elements(replies.get(2))) {
      Map<String, String> fields = Replies.fields(row);
      String flags = fields.getOrDefault("flags", "");
      if (!flags.contains("_down") && !flags.contains("disconnected")) {
        Address replica = named(fields.getOrDefault("ip", ""), fields.getOrDefault("port", ""));
        replicas.add(new Replica(replica, "ok".equals(fields.get("master-link-status"))));
      }
    }
    view =
        new View(
            Long.parseLong(Replies.fields(replies.get(0)).getOrDefault("config-epoch", "0")),
            named(Replies.text(primary.get(0)), Replies.text(primary.get(1))),
            replicas,
            System.nanoTime());
    return null;
  }

  private Address named(String host, String port) {
    return Objects.requireNonNull(Redirect.announced(host, Integer.parseInt(port), address));
  }
}

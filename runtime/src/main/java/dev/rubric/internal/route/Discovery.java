package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.connection.Query;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.Trouble;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the topology is looked at: now and then, and soon after any trouble, but never twice
 * within the least interval. Any thread may ask for a look; all else is for the timer thread.
 */
final class Discovery {
  private final Environment environment;
  private final Router.Listener listener;
  private final Nodes nodes;
  private final long leastNanos;
  private final AtomicBoolean requested = new AtomicBoolean();
  private boolean succeeded;
  private volatile long lastLook;
  private volatile boolean stopped;
  private volatile Topology topology;

  Discovery(Environment environment, Router.Listener listener) {
    this.environment = environment;
    this.listener = listener;
    Settings settings = environment.settings();
    leastNanos = settings.routing().minRefreshInterval().toNanos();
    lastLook = System.nanoTime() - leastNanos;
    nodes = new Nodes(environment, this::request);
    Settings.Sentinels sentinels = settings.sentinels();
    topology =
        sentinels == null
            ? new ServerList(this, settings.servers())
            : new SentinelGroup(this, sentinels);
  }

  Environment environment() {
    return environment;
  }

  Nodes nodes() {
    return nodes;
  }

  Topology topology() {
    return topology;
  }

  /** Looks now, and again at each interval. */
  void repeat(Duration interval) {
    request();
    environment.threads().later(interval.toNanos(), () -> repeat(interval));
  }

  void request() {
    if (!requested.get() && requested.compareAndSet(false, true)) {
      environment.threads().later(lastLook + leastNanos - System.nanoTime(), this::look);
    }
  }

  /** Goes on with another kind of topology. */
  void become(Topology other) {
    topology = other;
    other.discover();
  }

  /** Asks a data server something. */
  void ask(Node node, Command command, Consumer<Reply> onAnswer, Consumer<Trouble> onTrouble) {
    Duration timeout = environment.settings().access().connectTimeout().multipliedBy(2);
    new Query(
            environment,
            List.of(command),
            timeout,
            replies -> onAnswer.accept(replies.get(0)),
            trouble -> onTrouble.accept(trouble.at(node.address())))
        .sendOn(node.connections());
  }

  /** Puts new routes in place, and closes the nodes that they leave out. */
  void reroute(Runnable publish, Predicate<Node> wanted) {
    listener.rerouting(
        () -> {
          publish.run();
          nodes.keep(wanted);
        });
  }

  /** Ends a look: with no trouble if calls can be routed. */
  void finished(@Nullable Trouble trouble) {
    if (trouble == null) {
      environment.counters().add(Counter.DISCOVERIES_TOTAL);
      succeeded = true;
      listener.discovered();
      if (topology.isAiling()) {
        request();
      }
    } else {
      environment.counters().add(Counter.DISCOVERIES_FAILED);
      listener.notDiscovered(trouble);
    }
  }

  /** Returns whether any look has succeeded. */
  boolean hasSucceeded() {
    return succeeded;
  }

  void stop() {
    stopped = true;
    nodes.close();
    topology.close();
  }

  private void look() {
    lastLook = System.nanoTime();
    requested.set(false);
    if (!stopped) {
      topology.discover();
    }
  }
}

package dev.rubric.internal.route;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A primary and replicas that sentinels watch. The view with the highest epoch wins, so the client
 * follows the first sentinel that knows of a failover and is not drawn back by those that lag.
 *
 * <p>A replaced primary goes on acknowledging writes, which are lost later. So it is left before
 * the new one is checked, and calls wait in between.
 */
final class SentinelGroup implements Topology {
  private final Discovery discovery;
  private final List<Sentinel> sentinels = new ArrayList<>();
  private final Settings.Sentinels settings;

  /** The server that the sentinels name, whether or not it has confirmed its role. */
  private @Nullable Node named;

  private @Nullable Node beingChecked;
  private @Nullable Node primary;
  private List<Node> replicas = List.of();
  private volatile @Nullable Shard shard;

  SentinelGroup(Discovery discovery, Settings.Sentinels settings) {
    this.discovery = discovery;
    this.settings = settings;
    for (Address address : settings.addresses()) {
      sentinels.add(new Sentinel(discovery.environment(), settings, address, discovery::request));
    }
  }

  @Override
  public @Nullable Shard shard(int slot) {
    return shard;
  }

  @Override
  public boolean isAiling() {
    return named != null && named.isSick(System.nanoTime());
  }

  @Override
  public void discover() {
    for (Sentinel sentinel : sentinels) {
      sentinel.ask(this::reconsider);
    }
  }

  @Override
  public void close() {
    sentinels.forEach(Sentinel::close);
  }

  private void reconsider() {
    Sentinel.View view = newestView();
    boolean waiting = sentinels.stream().anyMatch(Sentinel::isBeingAsked);
    // The first choice waits for every sentinel, as the quickest may be the one that lags.
    if (view != null && (named != null || !waiting)) {
      follow(view);
    }
    if (!waiting && beingChecked == null) {
      boolean anyAnswered = sentinels.stream().anyMatch(sentinel -> sentinel.trouble() == null);
      discovery.finished(anyAnswered ? null : noAnswer());
    }
  }

  private Sentinel.@Nullable View newestView() {
    Sentinel.View best = null;
    for (Sentinel sentinel : sentinels) {
      Sentinel.View view = sentinel.view();
      if (view != null && (best == null || isBetter(view, best))) {
        best = view;
      }
    }
    return best;
  }

  private boolean isBetter(Sentinel.View view, Sentinel.View than) {
    if (view.epoch() != than.epoch()) {
      return view.epoch() > than.epoch();
    }
    return view.primary().equals(than.primary())
        ? view.time() - than.time() > 0
        : named != null && view.primary().equals(named.address());
  }

  private void follow(Sentinel.View view) {
    if (named != null && !named.address().equals(view.primary())) {
      named.outdate();
      LoggerFactory.getLogger(SentinelGroup.class)
          .info(
              "The primary {} moves from {} to {}",
              settings.name(),
              named.address(),
              view.primary());
    }
    Node node = discovery.nodes().at(view.primary());
    named = node;
    if (primary != node) {
      primary = null;
    }
    List<Node> usable = new ArrayList<>();
    for (Sentinel.Replica replica : view.replicas()) {
      // One that has never been in step may be empty. One whose primary has just died is not.
      boolean known = replicas.stream().anyMatch(old -> old.address().equals(replica.address()));
      if ((replica.linked() || known) && !replica.address().equals(view.primary())) {
        usable.add(discovery.nodes().at(replica.address()));
      }
    }
    replicas = usable;
    shard = new Shard(primary, usable);
    discovery.nodes().keep(each -> each == node || usable.contains(each));
    if (primary == null && beingChecked != node) {
      beingChecked = node;
      Identity.ask(discovery, node, identity -> checked(node, identity), why -> isDown(node, why));
    }
  }

  private void checked(Node node, Identity identity) {
    if (identity != Identity.PRIMARY) {
      String what = "the sentinels name it, but it is not a primary";
      endCheck(node, Trouble.of(what).at(node.address()));
    } else if (beingChecked == node) {
      primary = node;
      shard = new Shard(node, replicas);
      endCheck(node, null);
    }
  }

  /** With the primary down, a replica that answers is enough to start with reads. */
  private void isDown(Node node, Trouble trouble) {
    Node replica = new Shard(null, replicas).choose(ReadFrom.REPLICA, null);
    endCheck(node, trouble);
    if (replica != null && !discovery.hasSucceeded()) {
      Identity.ask(discovery, replica, identity -> discovery.finished(null), why -> {});
    }
  }

  private void endCheck(Node node, @Nullable Trouble trouble) {
    if (beingChecked == node) {
      beingChecked = null;
      discovery.finished(trouble);
    }
  }

  private Trouble noAnswer() {
    return Trouble.of(
        sentinels.stream()
            .map(Sentinel::trouble)
            .filter(Objects::nonNull)
            .map(Trouble::what)
            .collect(Collectors.joining("; ")));
  }
}

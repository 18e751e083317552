package dev.rubric.internal.route;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.wire.Trouble;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A primary and replicas that sentinels watch. The view with the highest epoch wins, so the client
 * follows the first sentinel that knows of a failover and is not drawn back by those that lag.
 *
 * <p>A replaced primary goes on acknowledging writes, which are lost later. So it is left as soon
 * as its {@link Promotion successor is chosen}, and each connection to the new one checks its role.
 */
final class SentinelGroup implements Topology {

  private final Discovery discovery;
  private final List<Sentinel> sentinels = new ArrayList<>();
  private final Settings.Sentinels settings;

  private @Nullable Address named;
  private @Nullable Node primary;
  private List<Node> replicas = List.of();
  private boolean confirming;
  private @Nullable Promotion promotion;
  private volatile @Nullable Shard shard;

  SentinelGroup(Discovery discovery, Settings.Sentinels settings) {
    this.discovery = discovery;
    this.settings = settings;
    for (Address address : settings.addresses()) {
      sentinels.add(
          new Sentinel(
              discovery.environment(), settings, address, discovery::request, this::promoting));
    }
  }

  @Override
  public @Nullable Shard shard(int slot) {
    return shard;
  }

  @Override
  public boolean isAiling() {
    return primary == null ? named != null : primary.isSick(System.nanoTime());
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

  private void promoting(Address replica) {
    Sentinel.View view = newestView();
    if (view != null) {
      promotion = new Promotion(replica, view.epoch(), System.nanoTime());
      reconsider();
    }
  }

  private void reconsider() {
    // The first choice waits for every sentinel, as the quickest may be the one that lags.
    if (!sentinels.stream().allMatch(Sentinel::hasSettled)) {
      return;
    }
    Sentinel.View view = newestView();
    if (view != null) {
      follow(view);
    }
    if (view == null || sentinels.stream().allMatch(sentinel -> sentinel.trouble() != null)) {
      discovery.finished(noAnswer());
    } else if (discovery.hasSucceeded() || primary == null) {
      discovery.finished(null);
    } else if (!confirming) {
      confirming = true;
      discovery.ask(primary, Command.PING, pong -> confirmed(null), this::primaryIsDown);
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
        : view.primary().equals(named);
  }

  private void follow(Sentinel.View view) {
    boolean undecided = promotion != null && promotion.isUndecidedIn(view);
    Node node = undecided ? null : discovery.nodes().at(view.primary(), Purpose.SENTINEL_PRIMARY);
    if (named != null && !named.equals(view.primary())) {
      discovery
          .environment()
          .threads()
          .log(log -> log.info("The primary {} is now {}", settings.name(), view.primary()));
    }
    named = view.primary();
    primary = node;
    List<Node> usable = new ArrayList<>();
    for (Sentinel.Replica replica : view.replicas()) {
      // One that has never been in step may be empty. One whose primary has just died is not.
      boolean known = replicas.stream().anyMatch(old -> old.address().equals(replica.address()));
      if ((replica.linked() || known) && !replica.address().equals(named)) {
        usable.add(discovery.nodes().at(replica.address()));
      }
    }
    replicas = usable;
    discovery.reroute(
        () -> shard = new Shard(node, usable), each -> each == node || usable.contains(each));
  }

  /** With the primary down, a replica that answers is enough to start with reads. */
  private void primaryIsDown(Trouble trouble) {
    Node replica = new Shard(null, replicas).choose(ReadFrom.REPLICA, null);
    if (replica == null) {
      confirmed(trouble);
    } else {
      Identity.ask(discovery, replica, identity -> confirmed(null), why -> confirmed(trouble));
    }
  }

  private void confirmed(@Nullable Trouble trouble) {
    confirming = false;
    discovery.finished(trouble);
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

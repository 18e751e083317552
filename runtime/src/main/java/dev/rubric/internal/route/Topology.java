package dev.rubric.internal.route;

import dev.rubric.internal.config.Settings;
import org.jspecify.annotations.Nullable;

/**
 * One kind of deployment. Any thread may read the routes. All else happens on the timer thread,
 * which is also where answers to queries arrive, so discovery has no locks and never waits.
 */
interface Topology {
  /** Returns the servers of a slot, or null if none is known. */
  @Nullable Shard shard(int slot);

  /** Starts one look at the deployment, whose result goes to the {@link Discovery}. */
  void discover();

  /** Returns whether a failover may be under way, so that looking again soon is worthwhile. */
  boolean isAiling();

  /** Takes in one more server, if this kind of deployment is told its servers. */
  default void add(Settings.Server server) {}

  /** Closes what it holds apart from nodes. Any thread. */
  default void close() {}
}

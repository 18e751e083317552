package dev.rubric.internal.route;

import dev.rubric.internal.config.Address;
import org.jspecify.annotations.Nullable;

/**
 * A replica that a sentinel has told to become the primary. The sentinel names it only at its next
 * look, up to a second later, and all that the old primary acknowledges meanwhile is lost. So the
 * client asks the replica itself, and moves as soon as it has the role. If the sentinels do not
 * follow, their word counts again.
 */
final class Promotion {
  private static final long ASK_EVERY_NANOS = 10_000_000;
  private static final long LIFE_NANOS = 3_000_000_000L;

  private final Discovery discovery;
  private final Address candidate;
  private final long epochBefore;
  private final Runnable onChange;
  private final long start = System.nanoTime();
  private boolean happened;

  Promotion(Discovery discovery, Address candidate, long epochBefore, Runnable onChange) {
    this.discovery = discovery;
    this.candidate = candidate;
    this.epochBefore = epochBefore;
    this.onChange = onChange;
  }

  void watch() {
    ask();
    discovery.environment().threads().later(LIFE_NANOS, discovery::request);
  }

  /** Returns the new primary, if it is one and a view of this epoch does not know yet. */
  @Nullable Address primaryDespite(long epoch) {
    return happened && epoch <= epochBefore && !isOver() ? candidate : null;
  }

  private void ask() {
    if (!isOver()) {
      Identity.ask(discovery, discovery.nodes().at(candidate), this::told, why -> askAgain());
    }
  }

  private void told(Identity identity) {
    happened = identity == Identity.PRIMARY;
    if (happened) {
      onChange.run();
    } else {
      askAgain();
    }
  }

  private void askAgain() {
    discovery.environment().threads().later(ASK_EVERY_NANOS, this::ask);
  }

  private boolean isOver() {
    return System.nanoTime() - start >= LIFE_NANOS;
  }
}

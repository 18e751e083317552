package dev.rubric.internal.connection;

import dev.rubric.internal.wire.Trouble;
import org.jspecify.annotations.Nullable;

/**
 * A pooled connection, with its permit, that is kept from one exchange to the next. It is taken
 * over just before it carries the first exchange that names this hold. The monitor guards the
 * fields.
 */
public final class Hold {
  private @Nullable Held held;
  private boolean released;

  private record Held(Pool pool, SoleWire wire) {}

  /** Carries a later exchange on this thread. */
  public void carry(Exchange exchange) {
    Held current;
    synchronized (this) {
      current = held;
    }
    if (current == null || !current.wire().wire().isOpen()) {
      exchange.notSent(Trouble.of("the connection that watched the keys has closed"));
    } else {
      current.wire().carry(exchange);
    }
  }

  /** Gives the connection back to its pool, closed unless it is {@code clean}. */
  public void release(boolean clean) {
    Held last;
    synchronized (this) {
      released = true;
      last = held;
      held = null;
    }
    giveBack(last, clean);
  }

  /**
   * Takes a wire over, unless it comes too late. An earlier one was refused its WATCH, or has
   * broken.
   */
  boolean adopt(Pool pool, SoleWire wire, Exchange exchange) {
    Held earlier;
    synchronized (this) {
      if (released || exchange.isOver()) {
        return false;
      }
      earlier = held;
      held = new Held(pool, wire);
    }
    giveBack(earlier, true);
    return true;
  }

  private static void giveBack(@Nullable Held held, boolean clean) {
    if (held != null) {
      if (!clean) {
        held.wire().abandon(false);
      }
      held.pool().giveBack(held.wire());
      held.pool().unreserve();
    }
  }
}

package dev.rubric.internal.connection;

import dev.rubric.internal.wire.Pulse;
import org.jspecify.annotations.Nullable;

/** What holds an exchange from the moment that it may be written until its replies are read. */
public interface Carrier {
  /**
   * Learns, without blocking, that nobody waits for an exchange any more.
   *
   * @param timedOut whether that is the server's fault, as opposed to an interrupt
   * @return whether anything of the exchange may have run
   */
  boolean abandon(boolean timedOut);

  /** Returns the pulse of its connection, if it is one. */
  default @Nullable Pulse pulse() {
    return null;
  }

  /** Returns what wakes the callers whom it answers, or null if each is to be woken at once. */
  default @Nullable Relay relay() {
    return null;
  }
}

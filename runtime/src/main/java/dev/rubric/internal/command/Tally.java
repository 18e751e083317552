package dev.rubric.internal.command;

import dev.rubric.internal.config.Address;
import org.jspecify.annotations.Nullable;

/** Where the parts of a call that has listeners went, and how often. Thread-safe. */
public final class Tally {
  private @Nullable Address server;
  private boolean several;
  private int attempts;

  /** Notes a part that has ended after {@code tries} attempts, the last of them at a server. */
  public synchronized void add(Address last, int tries) {
    several |= server != null && !server.equals(last);
    server = last;
    attempts = Math.max(attempts, tries);
  }

  /** Returns null if the parts ended at no server, or at several. */
  public synchronized @Nullable Address server() {
    return several ? null : server;
  }

  public synchronized int attempts() {
    return attempts;
  }
}

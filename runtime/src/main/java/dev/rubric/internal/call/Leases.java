package dev.rubric.internal.call;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Knows which threads of one client are deciding on an optimistic transaction. */
public final class Leases {
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<@Nullable Lease> leases = new ThreadLocal<>();

  /** Spares the calls of a client without transactions the look at a thread-local. */
  private volatile boolean everLeased;

  Leases() {}

  /** Returns the lease of the transaction that this thread is deciding on, if there is one. */
  public @Nullable Lease current() {
    return everLeased ? leases.get() : null;
  }

  /** Runs {@code body} with a lease. Its reads go to the primary, or WATCH would not cover them. */
  public <T extends @Nullable Object> T holding(Lease lease, Supplier<T> body) {
    if (current() != null) {
      throw new IllegalStateException("Transactions cannot be nested.");
    }
    everLeased = true;
    leases.set(lease);
    try {
      return body.get();
    } finally {
      leases.remove();
    }
  }
}

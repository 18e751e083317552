package dev.rubric.internal.wire;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a connection's life on the server, which forgets the keys that a connection
 * tracked when it closes. Cache entries keep this, and not the wire with its buffers.
 */
public final class Pulse {
  private volatile long aliveAt = System.nanoTime();
  private volatile boolean closed;
  private volatile @Nullable Prelude prelude;

  /** Notes the answer to something sent at {@code time} or later. The reading thread only. */
  public void answered(long time) {
    if (time - aliveAt > 0) {
      aliveAt = time;
    }
  }

  /** Returns whether the wire is open, and the server certainly had it at {@code time} or later. */
  public boolean aliveSince(long time) {
    return !closed && aliveAt - time >= 0;
  }

  /** Returns the prelude in force. */
  public @Nullable Prelude prelude() {
    return prelude;
  }

  void prelude(@Nullable Prelude inForce) {
    if (prelude != inForce) {
      prelude = inForce;
    }
  }

  boolean isClosed() {
    return closed;
  }

  void close() {
    closed = true;
  }
}

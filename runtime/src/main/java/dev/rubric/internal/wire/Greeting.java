package dev.rubric.internal.wire;

import java.io.IOException;

/** What a connection does after its handshake, within the connect timeout. */
@FunctionalInterface
public interface Greeting {
  /** Throws if the connection is not fit for its purpose. */
  void perform(Wire wire) throws IOException;
}

package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.wire.Greeting;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Wire;
import java.io.IOException;
import java.net.ProtocolException;

/** What a node's connections are for. One address has a node for each purpose that it serves. */
enum Purpose implements Greeting {
  ORDINARY,

  /** Asks to read from a Cluster replica. On a primary's connections that would hide a demotion. */
  CLUSTER_REPLICA,

  /** Checks on every new connection that the server that sentinels name agrees with them. */
  SENTINEL_PRIMARY;

  @Override
  public void perform(Wire wire) throws IOException {
    if (this == CLUSTER_REPLICA) {
      ask(wire, "READONLY");
    } else if (this == SENTINEL_PRIMARY) {
      Identity identity = Identity.ofRole(ask(wire, "ROLE"));
      // An ACL may deny ROLE, but not HELLO.
      identity = identity == Identity.UNTOLD ? Identity.ofHello(ask(wire, "HELLO")) : identity;
      if (identity != Identity.PRIMARY) {
        throw new ProtocolException(
            identity == Identity.UNTOLD
                ? "it does not tell its role; it may want a password"
                : "the sentinels name it, but it is not a primary");
      }
    }
  }

  private static Reply ask(Wire wire, String command) throws IOException {
    return wire.exchange(Message.of(Job.ofClient(Command.of(command)))).get(0);
  }
}

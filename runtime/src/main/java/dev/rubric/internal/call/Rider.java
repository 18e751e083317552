package dev.rubric.internal.call;

import dev.rubric.internal.route.Node;
import dev.rubric.internal.wire.Message;
import dev.rubric.internal.wire.Pulse;

/** Goes along with a call that cares which connection carries it. */
public interface Rider {
  /** Returns an attempt as it is to go to a node. */
  default Message prepare(Message message, Node node) {
    return message;
  }

  /**
   * Learns that all of the call's commands ran in one attempt, on the connection with this pulse.
   */
  void answered(Message message, Node node, Pulse pulse);
}

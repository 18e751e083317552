package dev.rubric.internal.wire;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import java.util.List;

/** Commands that go with a message and depend on the connection, as tracking needs. */
public interface Prelude {
  /** Returns false once it must no longer be sent, as it would undo its successor. */
  boolean isCurrent();

  /** Returns what to send first on a connection that has not had this prelude before. */
  List<Command> setUp();

  /** Returns what to send before each command of the message but the last. */
  Command prefix();

  /** Returns whether the replies to these show that it took effect. Runs on the reading thread. */
  boolean accepts(List<Reply> toSetUp, List<Reply> toPrefixes);
}

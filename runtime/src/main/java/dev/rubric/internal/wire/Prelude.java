package dev.rubric.internal.wire;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import java.util.List;

/** Commands that go directly before a message and depend on the connection, as tracking needs. */
public interface Prelude {
  /** Returns what to send, given whether this connection has had this prelude before. */
  List<Command> commands(boolean first);

  /** Returns whether the replies show that it took effect. It runs on the reading thread. */
  boolean accepts(List<Reply> replies);
}

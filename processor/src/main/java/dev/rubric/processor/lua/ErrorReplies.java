package dev.rubric.processor.lua;

import dev.rubric.processor.lua.Value.Text;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.Set;

/** Finds error replies that pass for the server saying that the script did not run. */
final class ErrorReplies {
  private static final Set<String> RESERVED =
      Set.of(
          "NOSCRIPT MOVED ASK REDIRECT TRYAGAIN CLUSTERDOWN MASTERDOWN LOADING READONLY"
              .split(" "));

  private ErrorReplies() {}

  static void check(Program program, Findings findings) {
    for (Node node : program.nodes()) {
      if (program.callee(node).equals("redis.error_reply") && node.children().size() > 1) {
        check(node, node.child(1), program, findings);
      } else if (node.is(Kind.FIELD) && program.valueOf(node.child(0)).equals(new Text("err"))) {
        check(node.parent(), node.child(1), program, findings);
      }
    }
  }

  private static void check(Node reply, Node message, Program program, Findings findings) {
    String text = Program.prefix(program.valueOf(message));
    String code = text == null ? "" : text.replaceFirst("^-", "").split(" ", 2)[0];
    if (RESERVED.contains(code)) {
      // The runtime marks an error that is returned, but cannot mark one that is raised.
      findings.add(
          "ReservedErrorCode",
          program.callee(reply.parent()).equals("error"),
          message.line(),
          "An error that starts with "
              + code
              + " is how a server says that a command did not run and may be sent again. Start it"
              + " with a word of your own.");
    }
  }
}

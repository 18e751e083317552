package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.wire.Trouble;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What a server says it is. */
enum Identity {
  PRIMARY,
  REPLICA,
  CLUSTER_NODE,
  SENTINEL,
  /** It answers but does not tell, like a proxy or a mock. */
  UNTOLD;

  /** Asks with HELLO, which no ACL can deny, and with ROLE where that tells nothing. */
  static void ask(
      Discovery discovery, Node node, Consumer<Identity> onAnswer, Consumer<Trouble> onTrouble) {
    discovery.ask(
        node,
        Command.of("HELLO"),
        hello -> {
          Identity identity = ofHello(hello);
          if (identity != UNTOLD) {
            onAnswer.accept(identity);
          } else if (hello instanceof Reply.Failure error && error.code().equals("NOAUTH")) {
            onTrouble.accept(Trouble.of("the server wants a password (NOAUTH)").at(node.address()));
          } else {
            discovery.ask(
                node, Command.of("ROLE"), role -> onAnswer.accept(ofRole(role)), onTrouble);
          }
        },
        onTrouble);
  }

  static Identity ofHello(Reply hello) {
    Map<String, String> fields = Replies.fields(hello);
    Identity byMode = of(fields.getOrDefault("mode", ""));
    return byMode == UNTOLD ? of(fields.getOrDefault("role", "")) : byMode;
  }

  static Identity ofRole(Reply role) {
    List<Reply> elements = Replies.elements(role);
    return elements.isEmpty() ? UNTOLD : of(Replies.text(elements.get(0)));
  }

  private static Identity of(String word) {
    return switch (word) {
      case "master", "primary" -> PRIMARY;
      case "slave", "replica" -> REPLICA;
      case "cluster" -> CLUSTER_NODE;
      case "sentinel" -> SENTINEL;
      default -> UNTOLD;
    };
  }
}

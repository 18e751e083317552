package dev.rubric.processor.lua;

import dev.rubric.processor.lua.Value.Builtin;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.List;
import java.util.Optional;

/**
 * A place where a script runs a command.
 *
 * @param function the expression that stands for redis.call or redis.pcall
 * @param words the command's name and arguments
 * @param caught whether the script goes on after an error
 */
record Call(Node node, Node function, List<Node> words, boolean caught) {
  /** Recognises a direct call, and one made through Lua's own {@code pcall}. */
  static Optional<Call> of(Node node, Program program) {
    if (!node.is(Kind.CALL)) {
      return Optional.empty();
    }
    List<Node> children = node.children();
    int function = program.callee(node).equals("pcall") && children.size() > 1 ? 1 : 0;
    if (program.valueOf(node.child(function)) instanceof Builtin callee && callee.runsCommands()) {
      List<Node> words = children.subList(function + 1, children.size());
      boolean caught = function == 1 || callee.name().equals("redis.pcall");
      return Optional.of(new Call(node, node.child(function), words, caught));
    }
    return Optional.empty();
  }
}

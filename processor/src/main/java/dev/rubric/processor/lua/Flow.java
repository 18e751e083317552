package dev.rubric.processor.lua;

import dev.rubric.processor.lua.Value.Builtin;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import dev.rubric.processor.lua.syntax.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@link Reach} of each node, from the conditions around it and the exits before it. */
final class Flow {
  private static final Set<Kind> LITERALS =
      Set.of(Kind.NIL, Kind.TRUE, Kind.FALSE, Kind.NUMBER, Kind.STRING, Kind.TABLE);

  private final Program program;
  private final Set<Node> fromReplies = new HashSet<>();
  private final Set<Node> inFunctions = new HashSet<>();
  private final Map<Node, Reach> reaches = new HashMap<>();
  private final List<Node> returns = new ArrayList<>();

  Flow(Program program) {
    this.program = program;
    followReplies();
    for (int i = program.nodes().size() - 1; i >= 0; i--) {
      enclose(program.nodes().get(i));
    }
    applyExits();
  }

  Reach of(Node node) {
    return reaches.getOrDefault(node, Reach.ALWAYS);
  }

  /** Returns the statements that return from the script itself. */
  List<Node> returns() {
    return returns;
  }

  private void followReplies() {
    Set<Variable> variables = new HashSet<>();
    for (Node node : program.nodes()) {
      if (node.is(Kind.LOCAL) ? variables.contains(node.variable()) : derivesFromReply(node)) {
        fromReplies.add(node);
        Variable variable = node.storedIn();
        if (variable != null) {
          variables.add(variable);
        }
      }
    }
  }

  private boolean derivesFromReply(Node node) {
    if (node.is(Kind.FUNCTION)) {
      return false;
    }
    if (node.is(Kind.CALL)
        && program.valueOf(node.child(0)) instanceof Builtin callee
        && callee.runsCommands()) {
      return true;
    }
    if (node.isLogical()) {
      return fromReplies.contains(node.child(0))
          && (fromReplies.contains(node.child(1)) || LITERALS.contains(node.child(1).kind()));
    }
    return node.children().stream().anyMatch(fromReplies::contains);
  }

  private void enclose(Node node) {
    Reach reach = node.is(Kind.FUNCTION) || node.is(Kind.REPEAT) ? Reach.MAYBE : of(node);
    List<Node> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      Node child = children.get(i);
      reaches.put(child, reach);
      if (node.is(Kind.FUNCTION) || inFunctions.contains(node)) {
        inFunctions.add(child);
      }
      boolean decidesTheRest =
          switch (node.kind()) {
            case IF, WHILE -> !child.is(Kind.BLOCK);
            case FOR -> i == children.size() - 2;
            default -> node.isLogical();
          };
      if (decidesTheRest) {
        reach = reach.and(behind(child));
      }
    }
  }

  private void applyExits() {
    Reach afterExits = Reach.ALWAYS;
    for (Node node : program.nodes()) {
      Reach reach = of(node).and(afterExits);
      reaches.put(node, reach);
      String callee = program.callee(node);
      boolean leavesScript = node.is(Kind.RETURN) && !inFunctions.contains(node);
      if (leavesScript) {
        returns.add(node);
      }
      if (callee.equals("assert")) {
        afterExits = reach.and(behind(node));
      } else if (leavesScript || callee.equals("error")) {
        afterExits = reach == Reach.ALWAYS ? Reach.MAYBE : reach;
      }
    }
  }

  private Reach behind(Node condition) {
    return fromReplies.contains(condition) ? Reach.ON_DATA : Reach.MAYBE;
  }
}

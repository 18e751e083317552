package dev.rubric.processor.lua;

import dev.rubric.processor.lua.Value.Builtin;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.List;
import java.util.Optional;

/**
 * Finds what a script could do out of the checker's sight. Each answer is a reason for a message.
 */
final class Escapes {
  private static final List<String> REFLECTIVE =
      Library.words("_G load loadstring rawget rawset getmetatable setmetatable");
  private static final List<String> VARYING =
      Library.words("math.random os.clock collectgarbage gcinfo redis.acl_check_cmd");

  private final Program program;
  private final Findings findings;

  Escapes(Program program, Findings findings) {
    this.program = program;
    this.findings = findings;
  }

  /** If this is empty, every command that the script can run is run by a {@link Call}. */
  Optional<String> hiddenCalls() {
    return program.nodes().stream().filter(this::mayHideCalls).findFirst().map(this::reason);
  }

  /** If this is empty, the script's result depends only on its arguments and on replies. */
  Optional<String> varyingValues() {
    return program.nodes().stream().filter(this::mayVary).findFirst().map(this::reason);
  }

  private boolean mayHideCalls(Node node) {
    if (!(program.valueOf(node) instanceof Builtin builtin)) {
      return false;
    }
    String name = builtin.name();
    if (node.assigned() || REFLECTIVE.contains(name)) {
      return true;
    }
    if (builtin.runsCommands()) {
      return !Program.passesOn(node)
          && Call.of(node.parent(), program).filter(call -> call.function() == node).isEmpty();
    }
    if (name.startsWith("redis.")) {
      String member = name.substring("redis.".length());
      return !Library.functionsOf("redis").contains(member) && !member.matches("[A-Z_]+");
    }
    return name.equals("redis")
        ? libraryEscapes(node)
        : node.is(Kind.GLOBAL) && !Library.GLOBALS.contains(name);
  }

  private boolean mayVary(Node node) {
    String name = program.builtin(node);
    return VARYING.contains(name)
        || ((name.equals("math") || name.equals("os")) && libraryEscapes(node));
  }

  private boolean libraryEscapes(Node node) {
    boolean namesMember = node.leads(Kind.INDEX) && !program.builtin(node.parent()).isEmpty();
    return !namesMember && !Program.passesOn(node);
  }

  private String reason(Node node) {
    String name = program.builtin(node);
    String how = VARYING.contains(name) ? "" : " in a way that cannot be followed";
    return "it uses " + name + findings.at(node.line()) + how;
  }
}

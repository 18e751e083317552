package dev.rubric.processor.lua;

import dev.rubric.processor.grammar.Spelling;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a script's use of global names, which a server finds wrong only as it gets to them. */
final class Globals {
  private static final Map<String, String> ADVICE =
      Map.of(
          "print", " Use redis.log.",
          "arg", " The arguments are in ARGV.",
          "require", " To share code, list several files in the annotation.",
          "table.unpack", " Lua 5.1 calls it unpack.",
          "os.time", " Use redis.call('TIME').",
          "os.date", " Use redis.call('TIME').");

  private final Program program;
  private final Findings findings;

  /** Names that were reported once, or that the script tests for before it calls them. */
  private final Set<String> settled = new HashSet<>();

  Globals(Program program, Findings findings) {
    this.program = program;
    this.findings = findings;
  }

  void check(boolean mayBeValkey) {
    for (Node node : program.nodes()) {
      String name = program.builtin(node);
      if (node.assigned() && !name.isEmpty()) {
        assignment(node, name);
      } else if (name.contains(".") && !node.leads(Kind.CALL) && !Program.passesOn(node)) {
        settled.add(name);
      }
    }
    for (Node node : program.nodes()) {
      if (node.is(Kind.GLOBAL)) {
        read(node, mayBeValkey);
      } else if (node.is(Kind.CALL)) {
        call(node, program.callee(node));
      } else if (node.is(Kind.METHOD_CALL) && program.builtin(node.child(0)).equals("redis")) {
        findings.error(
            "UnknownFunction", node.line(), "Write redis." + node.text() + " with a dot.");
      }
    }
  }

  private void assignment(Node node, String name) {
    boolean ofLibrary = !Library.functionsOf(name.split("\\.", 2)[0]).isEmpty();
    if ((node.is(Kind.GLOBAL) || ofLibrary || name.startsWith("_G.")) && settled.add(name)) {
      findings.error(
          "AssignedGlobal",
          node.line(),
          "A script cannot set the global " + name + ". Declare a variable with 'local'.");
    }
  }

  private void read(Node node, boolean mayBeValkey) {
    String name = node.text();
    if (name.equals("server") && !mayBeValkey && settled.add(name)) {
      findings.error("UndefinedGlobal", node.line(), "Only Valkey has 'server'. Write 'redis'.");
    } else if (!Library.GLOBALS.contains(name) && settled.add(name)) {
      boolean removed = Library.REMOVED.contains(name);
      String advice = advice(name, name, Library.GLOBALS);
      findings.add(
          "UndefinedGlobal",
          !removed,
          node.line(),
          name
              + (removed ? " is gone from current servers." : " is not defined.")
              + (advice.isEmpty() ? " Declare it with 'local' before its first use." : advice));
    }
  }

  private void call(Node node, String name) {
    String[] parts = name.split("\\.", 2);
    List<String> known = Library.functionsOf(parts[0]);
    if (parts.length == 2 && !known.isEmpty() && !known.contains(parts[1]) && settled.add(name)) {
      boolean mayGrow = parts[0].equals("redis") || parts[0].equals("cjson");
      String advice = advice(name, parts[1], known);
      findings.add(
          "UnknownFunction",
          !mayGrow,
          node.line(),
          "There is no function "
              + name
              + "."
              + (advice.isEmpty() ? " There are " + String.join(", ", known) + "." : advice));
    }
  }

  private static String advice(String name, String word, List<String> candidates) {
    return ADVICE.getOrDefault(name, Spelling.didYouMean(word, candidates));
  }
}

package dev.rubric.processor.lua;

import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.Problem;
import dev.rubric.processor.grammar.Scripting;
import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.Value.Plain;
import dev.rubric.processor.lua.Value.Table;
import dev.rubric.processor.lua.syntax.Node;
import java.util.List;

/** Checks each command that a script calls. */
final class Commands {
  private final Program program;
  private final Flow flow;
  private final Findings findings;
  private final Target target;

  Commands(Program program, Flow flow, Findings findings, Target target) {
    this.program = program;
    this.flow = flow;
    this.findings = findings;
    this.target = target;
  }

  void check(Command command, boolean noWrites) {
    if (command.call().words().isEmpty()) {
      findings.error(
          Problem.Kind.WRONG_ARITY.tag(), command.line(), "This call needs a command's name.");
      return;
    }
    if (checkArguments(command.call())) {
      command.match().problems().forEach(problem -> report(problem, command.call()));
    }
    Scripting.refusal(command.match(), target).ifPresent(p -> report(p, command.call()));
    if (noWrites && command.writes()) {
      findings.add(
          Shebang.TAG,
          !command.call().caught(),
          command.line(),
          "Servers refuse " + command.match().name() + " under no-writes. Remove that flag.");
    }
    if (command.keys().stream().anyMatch(this::isUndeclared)) {
      findings.warning(
          "UndeclaredKey",
          command.line(),
          command.match().name()
              + " is given a key that is not from KEYS, so routing and cache invalidation do not"
              + " know of it. Pass it in the annotation's keys.");
    }
  }

  /** Returns false if the words are not what their writer meant, and so not worth matching. */
  private boolean checkArguments(Call call) {
    List<Node> words = call.words();
    for (int i = 0; i < words.size(); i++) {
      Node word = words.get(i);
      Value value = program.valueOf(word);
      if (value instanceof Table || List.of(Plain.NIL, Plain.TRUE, Plain.FALSE).contains(value)) {
        findings.error(
            "ScriptArgument",
            word.line(),
            "A command takes only strings and numbers. Use tostring, or unpack for a table.");
        return false;
      }
      if (i < words.size() - 1 && program.callee(word).equals("unpack")) {
        findings.warning(
            "ScriptArgument",
            word.line(),
            "Before another argument, unpack gives only its first value. Put all the arguments in"
                + " one table and unpack that.");
        return false;
      }
    }
    return true;
  }

  /**
   * An unknown command may be a module's. A script that catches the error, or calls a new command
   * only on some paths, may be finding out what its server can do.
   */
  private void report(Problem problem, Call call) {
    boolean certain =
        switch (problem.kind()) {
          case UNKNOWN_COMMAND, UNKNOWN_SUBCOMMAND -> false;
          case WRONG_ARITY -> true;
          case NOT_ON_SERVER -> !call.caught() && flow.of(call.node()) == Reach.ALWAYS;
          default -> !call.caught();
        };
    int line = call.words().get(problem.word()).line();
    findings.add(problem.tag(), certain && problem.certain(), line, problem.message());
  }

  private boolean isUndeclared(Node key) {
    Value value = program.valueOf(key);
    return value instanceof Input input ? !input.isKey() : Program.prefix(value) != null;
  }
}

package dev.rubric.processor.lua;

import dev.rubric.processor.catalog.Version;
import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.syntax.LuaSyntaxException;
import dev.rubric.processor.lua.syntax.Parser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks a method's script and infers what it does. Safe to share. */
public final class LuaChecker {
  private static final Version SHEBANGS = new Version(List.of(7, 0));

  private final CommandChecker checker;

  /** Takes the catalog and the target server from the checker of commands. */
  public LuaChecker(CommandChecker checker) {
    this.checker = checker;
  }

  /** Checks one or more sources, joined as the runtime joins them. */
  public Verdict check(List<LuaSource> sources, Signature signature) {
    Findings findings = new Findings(sources);
    String text = sources.stream().map(LuaSource::text).collect(Collectors.joining("\n"));
    if (text.length() > ScriptFiles.MAX_BYTES) {
      findings.error(
          "ScriptTooLarge", 1, "The script is larger than 1 MiB. Pass its data as arguments.");
      return unreadable(findings);
    }
    String firstLine = text.startsWith("#!") ? text.split("\n", 2)[0] : "";
    try {
      Program program = new Program(Parser.parse(text.substring(firstLine.length())));
      return check(program, shebang(firstLine, findings), signature, findings);
    } catch (LuaSyntaxException e) {
      findings.error("LuaSyntax", e.line(), String.valueOf(e.getMessage()));
      return unreadable(findings);
    }
  }

  private Verdict check(
      Program program, Optional<Shebang> shebang, Signature signature, Findings findings) {
    Flow flow = new Flow(program);
    Inputs keys = new Inputs(Input.KEYS, program, flow);
    Inputs args = new Inputs(Input.ARGV, program, flow);
    List<Command> commands =
        program.nodes().stream()
            .flatMap(node -> Call.of(node, program).stream())
            .map(call -> Command.of(call, program, checker))
            .toList();
    boolean noWrites = shebang.filter(Shebang::noWrites).isPresent();

    new Globals(program, findings).check(mayBeValkey());
    Commands checks = new Commands(program, flow, findings, checker.target());
    commands.forEach(command -> checks.check(command, noWrites));
    keys.checkIndexes(signature.keys(), findings);
    args.checkIndexes(signature.args(), findings);
    args.checkAllRead(signature.args(), findings);
    new Returns(program, flow, findings).check(signature.result());
    ErrorReplies.check(program, findings);

    Reads reads = new Reads(program, commands, new Escapes(program, findings), findings);
    Optional<String> mayWrite =
        shebang.isEmpty()
            ? reads.whyNotReadOnly()
            : when(!noWrites, "its shebang lacks flags=no-writes");
    return new Verdict(
        findings.toList(),
        mayWrite.isEmpty(),
        mayWrite
            .or(() -> reads.whyNotTracked(keys.mayChange()))
            .or(() -> when(signature.keys().max() == 0, "it has no keys")),
        new Resends(program, flow, commands)
            .firstUnsafe(signature.result().kind() != ResultType.Kind.VOID)
            .map(
                command ->
                    "it always calls "
                        + command.match().name()
                        + findings.at(command.line())
                        + ", whose effect or reply differs the second time"));
  }

  private Optional<Shebang> shebang(String line, Findings findings) {
    if (line.isEmpty()) {
      return Optional.empty();
    }
    if (!checker.target().has(SHEBANGS)) {
      findings.error(
          Shebang.TAG,
          1,
          "Shebangs came in Redis 7.0, but the target is "
              + checker.target()
              + ". Remove the line, or change -Arubric.server.");
    }
    return Optional.of(Shebang.parse(line, findings));
  }

  private boolean mayBeValkey() {
    return checker.catalog().find("EVAL").stream()
        .anyMatch(eval -> eval.product().equals("valkey") && checker.target().runs(eval));
  }

  private static Optional<String> when(boolean condition, String reason) {
    return condition ? Optional.of(reason) : Optional.empty();
  }

  private static Verdict unreadable(Findings findings) {
    return new Verdict(
        findings.toList(), false, Optional.of("it does not compile"), Optional.empty());
  }
}

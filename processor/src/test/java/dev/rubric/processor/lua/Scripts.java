package dev.rubric.processor.lua;

import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.CommandChecker;
import java.util.List;
import java.util.stream.Collectors;

/** Runs the checker on a script in which a pilcrow stands for a line end. */
final class Scripts {
  static final Signature OPEN = new Signature(Count.atLeast(1), Count.atLeast(0), ResultType.VOID);

  private Scripts() {}

  static Verdict check(String lua) {
    return check(lua, OPEN);
  }

  static Verdict check(String lua, Signature signature) {
    return check(lua, signature, Target.ANY);
  }

  static Verdict check(String lua, Signature signature, Target target) {
    return new LuaChecker(new CommandChecker(Catalog.bundled(), target))
        .check(List.of(new LuaSource("test.lua", lua.replace('¶', '\n'))), signature);
  }

  /** Returns words such as "error LuaSyntax, warning UndeclaredKey", or "clean". */
  static String summary(Verdict verdict) {
    return verdict.findings().isEmpty()
        ? "clean"
        : verdict.findings().stream()
            .map(finding -> (finding.isError() ? "error " : "warning ") + finding.tag())
            .collect(Collectors.joining(", "));
  }
}

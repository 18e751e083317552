package dev.rubric.processor.lua;

import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.Value.Numeral;
import dev.rubric.processor.lua.Value.Plain;
import dev.rubric.processor.lua.Value.Text;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How a script uses KEYS or ARGV, against how many its method passes. */
final class Inputs {
  private static final List<String> READERS =
      Library.words("unpack next type table.concat table.getn cjson.encode cmsgpack.pack");
  private static final List<String> FAIL_ON_NIL = Library.words("+ - * / % ^ .. < > <= >= #");

  private final String table;
  private final Program program;
  private final Flow flow;
  private final Map<Integer, List<Node>> uses = new TreeMap<>();
  private boolean mayChange;
  private boolean readAtLarge;

  Inputs(String table, Program program, Flow flow) {
    this.table = table;
    this.program = program;
    this.flow = flow;
    for (Node node : program.nodes()) {
      if (program.builtin(node).equals(table) && !Program.passesOn(node)) {
        useOfTable(node);
      } else if (program.valueOf(node) instanceof Input input
          && input.table().equals(table)
          && input.index() != null) {
        uses.computeIfAbsent(input.index(), index -> new ArrayList<>()).add(node);
      }
    }
  }

  /** Returns whether the table may hold something else than what the method passed. */
  boolean mayChange() {
    return mayChange;
  }

  private void useOfTable(Node node) {
    Node parent = node.parent();
    if (node.leads(Kind.INDEX)) {
      mayChange |= parent.assigned();
      readAtLarge |= program.valueOf(parent) instanceof Input input && input.index() == null;
    } else {
      readAtLarge = true;
      String callee = program.callee(parent);
      // Outside a loop's head, pairs and ipairs hand the table itself on.
      boolean iterated = parent.leads(Kind.FOR) && Set.of("pairs", "ipairs").contains(callee);
      mayChange |= !parent.is(Kind.UNARY) && !iterated && !READERS.contains(callee);
    }
  }

  void checkIndexes(Count count, Findings findings) {
    if (!mayChange) {
      uses.forEach((index, nodes) -> checkIndex(index, nodes, count, findings));
    }
  }

  void checkAllRead(Count count, Findings findings) {
    for (int index = 1; index <= count.min() && !mayChange && !readAtLarge; index++) {
      if (!uses.containsKey(index)) {
        findings.warning(
            "UnreadArgument",
            1,
            "The script never reads " + name(index) + ". Use it, or take it out of " + template());
      }
    }
  }

  private void checkIndex(int index, List<Node> nodes, Count count, Findings findings) {
    boolean neverPassed = index < 1 || index > count.max();
    if (!neverPassed && (index <= count.min() || !count.isBounded())) {
      return;
    }
    Node failing =
        nodes.stream().filter(this::failsOnNil).min(Comparator.comparing(flow::of)).orElse(null);
    Reach reach = failing == null ? Reach.MAYBE : flow.of(failing);
    boolean guarded = index >= 1 && (readAtLarge || nodes.stream().anyMatch(this::isTest));
    if (guarded && reach != Reach.ALWAYS) {
      return;
    }
    int line = (failing == null ? nodes.get(0) : failing).line();
    if (neverPassed) {
      String cause =
          index < 1
              ? "Lua counts from 1."
              : "The method passes " + count.max() + ". Correct the index, or add to " + template();
      findings.add("ScriptIndex", reach.isCertain(), line, name(index) + " is nil. " + cause);
    } else if (reach.isCertain()) {
      findings.warning(
          "ScriptIndex",
          line,
          name(index) + " is nil when the optional clause is left out. Test it before using it.");
    }
  }

  private boolean failsOnNil(Node node) {
    Node parent = node.parent();
    boolean operand = parent.is(Kind.BINARY) || parent.is(Kind.UNARY);
    return (operand && FAIL_ON_NIL.contains(parent.text())) || Call.of(parent, program).isPresent();
  }

  private boolean isTest(Node node) {
    Node parent = node.parent();
    return switch (parent.kind()) {
      case IF, WHILE, REPEAT -> true;
      case UNARY -> parent.text().equals("not");
      case BINARY ->
          parent.isLogical()
              || (Set.of("==", "~=").contains(parent.text())
                  && parent.children().stream().anyMatch(this::isConstant));
      default -> Set.of("type", "assert").contains(program.callee(parent));
    };
  }

  private boolean isConstant(Node node) {
    Value value = program.valueOf(node);
    return value == Plain.NIL || value instanceof Text || value instanceof Numeral;
  }

  private String name(int index) {
    return table + "[" + index + "]";
  }

  private String template() {
    return table.equals(Input.KEYS) ? "the annotation's keys." : "the annotation's args.";
  }
}

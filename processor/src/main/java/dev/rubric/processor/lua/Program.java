package dev.rubric.processor.lua;

import dev.rubric.processor.lua.Value.Builtin;
import dev.rubric.processor.lua.Value.Input;
import dev.rubric.processor.lua.Value.Joined;
import dev.rubric.processor.lua.Value.Numeral;
import dev.rubric.processor.lua.Value.Plain;
import dev.rubric.processor.lua.Value.Table;
import dev.rubric.processor.lua.Value.Text;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import dev.rubric.processor.lua.syntax.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed script with a value for each expression.
 *
 * <p>Values flow only through parentheses and through locals that are never assigned again. Any
 * other use of a builtin is therefore visible on a node that has it as its value, which is what
 * makes it sound to reason from all uses of {@code redis} or {@code KEYS}.
 */
final class Program {
  private static final int MAX_TEXT = 256;
  private static final Set<String> ONE_RESULT =
      Set.of(
          ("tonumber tostring type redis.call redis.pcall redis.sha1hex redis.error_reply"
                  + " redis.status_reply cjson.encode cjson.decode cmsgpack.pack struct.pack"
                  + " string.format string.sub table.concat math.floor math.ceil math.min math.max"
                  + " math.abs")
              .split(" "));

  private final List<Node> nodes;
  private final Map<Node, Value> values = new HashMap<>();

  Program(List<Node> nodes) {
    this.nodes = nodes;
    for (Node node : nodes) {
      values.put(node, evaluate(node));
    }
  }

  /** Returns all nodes in the order of the text, each after its children. */
  List<Node> nodes() {
    return nodes;
  }

  Value valueOf(Node node) {
    return values.getOrDefault(node, Plain.UNKNOWN);
  }

  /** Returns the name of the builtin that a node is, or the empty string. */
  String builtin(Node node) {
    return valueOf(node) instanceof Builtin builtin ? builtin.name() : "";
  }

  /** Returns the name of the builtin that a node calls, or the empty string. */
  String callee(Node node) {
    return node.is(Kind.CALL) ? builtin(node.child(0)) : "";
  }

  /** Returns whether a node only hands its value to other nodes, which have the same value. */
  static boolean passesOn(Node node) {
    Variable variable = node.storedIn();
    return node.parent().is(Kind.PARENTHESES) || (variable != null && variable.constant() == node);
  }

  /** Returns whether a node, when it ends a list, may stand for any number of values. */
  boolean mayExpand(Node node) {
    return node.is(Kind.VARARGS)
        || node.is(Kind.METHOD_CALL)
        || (node.is(Kind.CALL) && !ONE_RESULT.contains(callee(node)));
  }

  private Value evaluate(Node node) {
    return switch (node.kind()) {
      case NIL -> Plain.NIL;
      case TRUE -> Plain.TRUE;
      case FALSE -> Plain.FALSE;
      case NUMBER -> numeral(node.text().toLowerCase(Locale.ROOT));
      case STRING -> string(node.text());
      case TABLE -> new Table(node);
      case GLOBAL -> new Builtin(node.text().equals("server") ? "redis" : node.text());
      case LOCAL -> local(node.variable());
      case PARENTHESES -> valueOf(node.child(0));
      case INDEX -> member(builtin(node.child(0)), valueOf(node.child(1)));
      case CALL -> result(node);
      case UNARY -> unary(node.text(), valueOf(node.child(0)));
      case BINARY -> binary(node.text(), valueOf(node.child(0)), valueOf(node.child(1)));
      default -> Plain.UNKNOWN;
    };
  }

  /** Keeping only the start of a long string bounds the cost of each use of it. */
  private static Value string(String text) {
    return text.length() <= MAX_TEXT ? new Text(text) : new Joined(text.substring(0, MAX_TEXT));
  }

  private static Value numeral(String text) {
    boolean needsExponent = text.startsWith("0x") && !text.contains("p");
    return new Numeral(Double.parseDouble(needsExponent ? text + "p0" : text));
  }

  private Value local(Variable variable) {
    Node iterator = variable.iterator();
    if (iterator != null && Set.of("ipairs", "pairs").contains(callee(iterator))) {
      return element(iterator);
    }
    Node constant = variable.constant();
    Value value = constant == null ? Plain.UNKNOWN : valueOf(constant);
    return value instanceof Table && variable.mentions() > 1 ? Plain.UNKNOWN : value;
  }

  private static Value member(String table, Value key) {
    if (isInput(table)) {
      Integer index = key instanceof Numeral n && n.isWhole() ? (int) n.number() : null;
      return new Input(table, index, false);
    }
    boolean library = !table.isEmpty() && !table.contains(".");
    return library && key instanceof Text name
        ? new Builtin(table + "." + name.text())
        : Plain.UNKNOWN;
  }

  private Value result(Node call) {
    Value first = call.children().size() > 1 ? valueOf(call.child(1)) : Plain.UNKNOWN;
    return switch (callee(call)) {
      case "tonumber" ->
          first instanceof Input input
              ? new Input(input.table(), input.index(), true)
              : Plain.NUMBER;
      case "unpack" -> element(call);
      case "string.format" ->
          new Joined(first instanceof Text format ? format.text().split("%", 2)[0] : "");
      case "math.min", "math.max", "math.abs" ->
          call.children().stream().anyMatch(node -> isFractional(valueOf(node)))
              ? Plain.QUOTIENT
              : Plain.NUMBER;
      default -> Plain.UNKNOWN;
    };
  }

  /** Returns the value of some element of the table that a call is given. */
  private Value element(Node call) {
    String table = call.children().size() > 1 ? builtin(call.child(1)) : "";
    return isInput(table) ? new Input(table, null, false) : Plain.UNKNOWN;
  }

  private static boolean isInput(String table) {
    return table.equals(Input.KEYS) || table.equals(Input.ARGV);
  }

  private static Value unary(String operator, Value operand) {
    if (!operator.equals("-")) {
      return Plain.UNKNOWN;
    }
    return operand instanceof Numeral n ? new Numeral(-n.number()) : arithmetic(operand, operand);
  }

  private static Value binary(String operator, Value left, Value right) {
    return switch (operator) {
      case ".." -> concatenation(left, right);
      case "/" ->
          left instanceof Numeral a && right instanceof Numeral b
              ? new Numeral(a.number() / b.number())
              : Plain.QUOTIENT;
      case "+", "-", "*", "%", "^" -> arithmetic(left, right);
      default -> Plain.UNKNOWN;
    };
  }

  private static Value arithmetic(Value left, Value right) {
    return isFractional(left) || isFractional(right) ? Plain.QUOTIENT : Plain.NUMBER;
  }

  private static boolean isFractional(Value value) {
    return value == Plain.QUOTIENT || (value instanceof Numeral numeral && !numeral.isWhole());
  }

  private static Value concatenation(Value left, Value right) {
    if (left instanceof Text a && right instanceof Text b) {
      return string(a.text() + b.text());
    }
    String prefix = prefix(left);
    return new Joined(prefix == null ? "" : prefix);
  }

  /** Returns the known start of a string, or null for a value that is not known to be one. */
  static @Nullable String prefix(Value value) {
    if (value instanceof Text text) {
      return text.text();
    }
    return value instanceof Joined joined ? joined.prefix() : null;
  }
}

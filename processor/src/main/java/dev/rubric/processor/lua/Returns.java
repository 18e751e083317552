package dev.rubric.processor.lua;

import static dev.rubric.processor.lua.ResultType.Kind.ANYTHING;
import static dev.rubric.processor.lua.ResultType.Kind.DECIMAL;
import static dev.rubric.processor.lua.ResultType.Kind.LIST;
import static dev.rubric.processor.lua.ResultType.Kind.TUPLE;
import static dev.rubric.processor.lua.ResultType.Kind.VOID;

import dev.rubric.processor.lua.Value.Joined;
import dev.rubric.processor.lua.Value.Numeral;
import dev.rubric.processor.lua.Value.Plain;
import dev.rubric.processor.lua.Value.Table;
import dev.rubric.processor.lua.Value.Text;
import dev.rubric.processor.lua.syntax.Node;
import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks what a script returns against its method's result type. */
final class Returns {
  private static final String TAG = "ScriptResult";
  private static final String FRACTION = "FractionalResult";
  private static final Set<String> REPLY_FIELDS =
      Set.of("err", "double", "map", "set", "big_number", "verbatim_string");
  private static final Set<String> BOOLEANS = Set.of("OK", "1", "0", "true", "false");
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+");
  private static final Pattern NUMBER = Pattern.compile("(?i)[+-]?(inf(inity)?|nan|[\\d.e+-]+)");

  /** An expression that the given type must hold if the script gets that far. */
  private record Part(Node node, ResultType type, Reach reach) {}

  private final Program program;
  private final Flow flow;
  private final Findings findings;
  private final Deque<Part> parts = new ArrayDeque<>();

  Returns(Program program, Flow flow, Findings findings) {
    this.program = program;
    this.flow = flow;
    this.findings = findings;
  }

  void check(ResultType result) {
    if (result.kind() == VOID) {
      return;
    }
    if (flow.returns().stream().allMatch(statement -> statement.children().isEmpty())) {
      String message = "The script returns nothing. Return a value, or make the method void.";
      findings.add(TAG, !result.nullable(), 1, message);
      return;
    }
    for (Node statement : flow.returns()) {
      List<Node> values = statement.children();
      if (values.isEmpty()) {
        nil(new Part(statement, result, flow.of(statement)));
      } else {
        parts.add(new Part(values.get(0), result, flow.of(statement)));
      }
      if (values.size() > 1) {
        findings.warning(
            TAG, statement.line(), "Redis keeps only the first value. Return a table: {a, b}.");
      }
    }
    while (!parts.isEmpty()) {
      check(parts.remove());
    }
  }

  private void check(Part part) {
    Node node = part.node();
    Value value = program.valueOf(node);
    if (node.is(Kind.PARENTHESES)) {
      add(part, node.child(0), part.type());
    } else if (node.isLogical()) {
      if (node.text().equals("or")) {
        add(part, node.child(0), part.type().orNull());
      }
      add(part, node.child(1), part.type());
    } else if (program.callee(node).equals("redis.status_reply") && node.children().size() > 1) {
      add(part, node.child(1), part.type());
    } else if (value instanceof Table table) {
      table(part, table.constructor());
    } else if (value instanceof Text text) {
      require(holds(part.type(), text.text()), part, "'" + text.text() + "'");
    } else if (value instanceof Joined) {
      require(!isSequence(part.type()), part, "a string");
    } else if (value instanceof Numeral numeral) {
      number(part, numeral);
    } else if (value == Plain.TRUE) {
      require(holds(part.type(), "1"), part, "true, which arrives as 1");
    } else if (value == Plain.NIL || value == Plain.FALSE) {
      nil(part);
    } else if (value == Plain.QUOTIENT
        || (value == Plain.NUMBER && part.type().kind() == DECIMAL)) {
      findings.warning(
          FRACTION,
          node.line(),
          "Redis cuts off any fraction of this number. Return tostring(x) to keep it, or"
              + " math.floor(x) to drop it on purpose.");
    }
  }

  private void add(Part whole, Node node, ResultType type) {
    parts.add(new Part(node, type, whole.reach().and(flow.of(node))));
  }

  private void number(Part part, Numeral numeral) {
    String sent = Long.toString((long) numeral.number());
    if (!numeral.isWhole()) {
      findings.add(
          FRACTION,
          part.reach().isCertain(),
          part.node().line(),
          "Redis would cut this number to " + sent + ". Return it as a string.");
    } else if (part.type().kind() != ResultType.Kind.BOOLEAN || numeral.number() < 0) {
      require(holds(part.type(), sent), part, sent);
    }
  }

  /** Only a warning: a method may mean to throw when its script finds nothing. */
  private void nil(Part part) {
    if (!part.type().nullable()) {
      findings.warning(
          TAG,
          part.node().line(),
          "This arrives as nil, on which the method throws. Return "
              + part.type().describe()
              + ", or make the result optional.");
    }
  }

  private void table(Part part, Node table) {
    List<Node> fields = table.children().stream().filter(node -> node.is(Kind.FIELD)).toList();
    for (Node field : fields) {
      if (!(program.valueOf(field.child(0)) instanceof Text key)
          || REPLY_FIELDS.contains(key.text())) {
        return;
      }
      if (key.text().equals("ok") && program.valueOf(field.child(1)) instanceof Text) {
        add(part, field.child(1), part.type());
        return;
      }
    }
    if (fields.isEmpty()) {
      elements(part, table.children());
    } else if (fields.stream().noneMatch(field -> field.child(0).text().equals("ok"))) {
      findings.warning(
          TAG,
          table.line(),
          "Redis drops the named fields of a returned table. Return a list, or cjson.encode(t).");
    }
  }

  private void elements(Part part, List<Node> elements) {
    ResultType type = part.type();
    int size = elements.size();
    if (elements.stream().limit(Math.max(0, size - 1)).anyMatch(node -> node.is(Kind.NIL))) {
      findings.warning(
          TAG, part.node().line(), "Redis ends a list at its first nil. Use false for a gap.");
    } else if (type.kind() == TUPLE) {
      int wanted = type.parts().size();
      boolean open = size > 0 && program.mayExpand(elements.get(size - 1));
      boolean fits = open ? size - 1 <= wanted : fitsTuple(type, size);
      require(fits, part, "a list of " + size);
      for (int i = 0; fits && i < Math.min(size, wanted); i++) {
        add(part, elements.get(i), type.parts().get(i));
      }
    } else if (type.kind() == LIST || type.kind() == ANYTHING) {
      elements.forEach(node -> add(part, node, type.kind() == LIST ? type.parts().get(0) : type));
    } else {
      require(false, part, "a list");
    }
  }

  /** An empty list is an absent record, and a short one lacks the last components. */
  private static boolean fitsTuple(ResultType type, int size) {
    List<ResultType> parts = type.parts();
    return size == 0
        ? type.nullable()
        : size <= parts.size() && parts.stream().skip(size).allMatch(ResultType::nullable);
  }

  private static boolean holds(ResultType type, String text) {
    return switch (type.kind()) {
      case BOOLEAN -> BOOLEANS.contains(text);
      case INTEGER -> WHOLE.matcher(text).matches();
      case DECIMAL -> NUMBER.matcher(text).matches();
      case ENUM -> type.constants().contains(text);
      default -> !isSequence(type);
    };
  }

  private static boolean isSequence(ResultType type) {
    return type.kind() == LIST || type.kind() == TUPLE;
  }

  private void require(boolean fits, Part part, String found) {
    if (!fits) {
      findings.add(
          TAG,
          part.reach().isCertain(),
          part.node().line(),
          "The script returns "
              + found
              + " where the method's result takes "
              + part.type().describe()
              + ". Change one to fit the other.");
    }
  }
}

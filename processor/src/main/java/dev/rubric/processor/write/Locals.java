package dev.rubric.processor.write;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** The names inside one generated method, and the expressions made of them. */
final class Locals {
  private final Fields fields;
  private final Imports imports;
  private final Names names;
  private final Map<Expr, String> variables;

  Locals(Fields fields, Imports imports, List<Method.Parameter> parameters) {
    this(fields, imports, new Names(), new HashMap<>());
    for (Method.Parameter parameter : parameters) {
      variables.put(new Expr.Parameter(parameter.name()), names.allocate(parameter.name()));
    }
  }

  private Locals(Fields fields, Imports imports, Names names, Map<Expr, String> variables) {
    this.fields = fields;
    this.imports = imports;
    this.names = names;
    this.variables = variables;
  }

  /** Returns the names of a block inside this one. */
  Locals nested() {
    return new Locals(fields, imports, names.nested(), new HashMap<>(variables));
  }

  String newName(String suggestion) {
    return names.allocate(suggestion);
  }

  String declare(Expr expr, String suggestion) {
    String name = newName(suggestion);
    variables.put(expr, name);
    return name;
  }

  String parameter(String name) {
    return Objects.requireNonNull(variables.get(new Expr.Parameter(name)));
  }

  boolean has(Expr expr) {
    return variables.containsKey(expr);
  }

  String code(Expr expr) {
    String variable = variables.get(expr);
    if (variable != null) {
      return variable;
    } else if (expr instanceof Expr.Bound bound) {
      return "this." + fields.bound(bound.name());
    } else if (expr instanceof Expr.Call call) {
      return code(call.target()) + "." + call.method() + "()";
    } else if (expr instanceof Expr.Size size) {
      return code(size.source()) + (size.isArray() ? ".length" : ".size()");
    } else if (expr instanceof Expr.IsEmpty test) {
      return code(test.source()) + (test.isArray() ? ".length == 0" : ".isEmpty()");
    } else if (expr instanceof Expr.HasElements test) {
      String source = code(test.source());
      return test.isArray() ? source + ".length > 0" : "!" + source + ".isEmpty()";
    } else if (expr instanceof Expr.NotNull test) {
      return code(test.value()) + " != null";
    } else if (expr instanceof Expr.Guarded guarded) {
      return join(guarded.conditions(), " && ") + " ? " + code(guarded.value()) + " : null";
    }
    Expr.OfComponents helper = (Expr.OfComponents) expr;
    String arguments = join(helper.arguments(), "," + Source.WRAP);
    return imports.of(Support.COMPONENTS) + "." + helper.method() + "(" + arguments + ")";
  }

  String join(List<Expr> exprs, String separator) {
    StringJoiner joined = new StringJoiner(separator);
    for (Expr expr : exprs) {
      joined.add(code(expr));
    }
    return joined.toString();
  }
}

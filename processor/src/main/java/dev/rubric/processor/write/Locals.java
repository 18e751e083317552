package dev.rubric.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The names inside one generated method, and the expressions made of them. */
final class Locals {
  private final Fields fields;
  private final NameAllocator names;
  private final Map<Expr, String> variables;

  Locals(Fields fields, List<Method.Parameter> parameters) {
    this(fields, new NameAllocator(), new HashMap<>());
    parameters.forEach(
        each -> variables.put(new Expr.Parameter(each.name()), names.newName(each.name())));
  }

  private Locals(Fields fields, NameAllocator names, Map<Expr, String> variables) {
    this.fields = fields;
    this.names = names;
    this.variables = variables;
  }

  /** Returns the names of a block inside this one. */
  Locals nested() {
    return new Locals(fields, names.clone(), new HashMap<>(variables));
  }

  String newName(String suggestion) {
    return names.newName(suggestion);
  }

  String declare(Expr expr, String suggestion) {
    String name = newName(suggestion);
    variables.put(expr, name);
    return name;
  }

  String name(Expr variable) {
    return Objects.requireNonNull(variables.get(variable));
  }

  boolean has(Expr expr) {
    return variables.containsKey(expr);
  }

  CodeBlock code(Expr expr) {
    if (variables.containsKey(expr)) {
      return CodeBlock.of("$N", variables.get(expr));
    } else if (expr instanceof Expr.Bound bound) {
      return CodeBlock.of("this.$N", fields.bound(bound.name()));
    } else if (expr instanceof Expr.Call call) {
      return CodeBlock.of("$L.$N()", code(call.target()), call.method());
    } else if (expr instanceof Expr.Size size) {
      return CodeBlock.of(size.isArray() ? "$L.length" : "$L.size()", code(size.source()));
    } else if (expr instanceof Expr.IsEmpty test) {
      return CodeBlock.of(test.isArray() ? "$L.length == 0" : "$L.isEmpty()", code(test.source()));
    } else if (expr instanceof Expr.HasElements test) {
      return CodeBlock.of(test.isArray() ? "$L.length > 0" : "!$L.isEmpty()", code(test.source()));
    } else if (expr instanceof Expr.NotNull test) {
      return CodeBlock.of("$L != null", code(test.value()));
    } else if (expr instanceof Expr.Guarded guarded) {
      return CodeBlock.of(
          "$L ? $L : null", join(guarded.conditions(), " && "), code(guarded.value()));
    }
    Expr.OfComponents helper = (Expr.OfComponents) expr;
    return CodeBlock.of(
        "$T.$L($L)", Support.COMPONENTS, helper.method(), join(helper.arguments(), ",$W"));
  }

  CodeBlock join(List<Expr> exprs, String separator) {
    return exprs.stream().map(this::code).collect(CodeBlock.joining(separator));
  }
}

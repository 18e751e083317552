package dev.rubric.processor.write;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Writes the forms of one method: the interface's, the queued one, and the request of both. */
final class MethodWriter {
  private final Method method;
  private final Method.Header header;
  private final Fields fields;
  private final Imports imports;
  private final Locals locals;
  private final OperationWriter.Declared operation;
  private final String requestMethod;
  private final String typeParameters;
  private final String parameters;

  /** The call of the method that builds the request. */
  private final String request;

  MethodWriter(
      Method method,
      String requestMethod,
      Fields fields,
      Imports imports,
      OperationWriter.Declared operation) {
    this.method = method;
    this.header = method.header();
    this.fields = fields;
    this.imports = imports;
    this.locals = new Locals(fields, imports, header.parameters());
    this.operation = operation;
    this.requestMethod = requestMethod;
    StringJoiner variables = new StringJoiner(", ", "<", "> ").setEmptyValue("");
    for (TypeVariable variable : header.typeVariables()) {
      variables.add(imports.declaration(variable));
    }
    this.typeParameters = variables.toString();
    List<String> names = new ArrayList<>();
    List<String> declarations = new ArrayList<>();
    for (Method.Parameter parameter : header.parameters()) {
      String name = locals.parameter(parameter.name());
      names.add(name);
      declarations.add(imports.of(parameter.type()) + " " + name);
    }
    this.parameters = String.join("," + Source.WRAP, declarations);
    this.request = requestMethod + "(" + String.join(", ", names) + ")";
  }

  void implementation(Source code) {
    code.blank().line("@" + imports.of(Support.OVERRIDE));
    openPublic(code, imports.of(header.returnType()));
    code.line((header.returnType().getKind() == TypeKind.VOID ? "" : "return ") + call() + ";");
    code.close();
  }

  /** Writes the method of the queued view, whose field {@code queue} takes the call. */
  void queued(Source code) {
    openPublic(code.blank(), imports.of(Support.PENDING, operation.result()));
    code.line("return " + request + ".queue(" + fields.caller() + ", this.queue);").close();
  }

  void request(Source code) {
    String type = imports.of(Support.REQUEST, operation.result());
    code.blank()
        .open("private " + typeParameters + type + " " + requestMethod + "(" + parameters + ")");
    Links links = new Links(imports, new EncoderWriter(fields, imports, method.label()));
    new RequestWriter(code, imports, links, operation.start(), type, locals.newName("request"))
        .write(method.steps(), locals);
    code.close();
  }

  private String call() {
    return switch (method.result().delivery()) {
      case BLOCKING -> send("");
      case FUTURE -> send("Async");
      case MONO -> imports.of(Support.MONO) + ".fromFuture(() -> " + send("Async") + ")";
      case SCAN -> fields.caller() + ".scan(" + request + ")";
      case SUBSCRIPTION -> {
        String listener = locals.parameter(method.result().listener().orElseThrow());
        yield fields.subscriber() + ".subscribe(" + request + ", " + listener + ")";
      }
      case WATCH -> fields.caller() + ".watch(" + request + ")";
    };
  }

  private String send(String suffix) {
    List<Expr> key = method.policy().cache().flatMap(Method.Cache::key).orElse(null);
    if (key == null) {
      return request + ".call" + suffix + "(" + fields.caller() + ")";
    }
    String arguments = operation.name() + ", " + key(key) + "," + Source.WRAP + "() -> " + request;
    return fields.caller() + ".cached" + suffix + "(" + arguments + ")";
  }

  private String key(List<Expr> values) {
    return switch (values.size()) {
      case 0 -> imports.of(Support.LIST) + ".of()";
      case 1 -> locals.code(values.get(0));
      default ->
          "%s.<%s>asList(%s)"
              .formatted(
                  imports.of(Support.ARRAYS),
                  imports.of(Support.OBJECT),
                  locals.join(values, ", "));
    };
  }

  private void openPublic(Source code, String returnType) {
    if (header.deprecated()) {
      code.line("@" + imports.of(Support.DEPRECATED));
    }
    String modifiers = "public ";
    String declared = parameters;
    if (header.varargs()) {
      int brackets = parameters.lastIndexOf("[]");
      declared = parameters.substring(0, brackets) + "..." + parameters.substring(brackets + 2);
      if (!isReifiable(header.parameters().get(header.parameters().size() - 1).type())) {
        code.line("@" + imports.of(Support.SAFE_VARARGS))
            .line("@" + imports.of(Support.SUPPRESS_WARNINGS) + "(\"varargs\")");
        modifiers = "public final ";
      }
    }
    code.open(modifiers + typeParameters + returnType + " " + header.name() + "(" + declared + ")");
  }

  private static boolean isReifiable(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> isReifiable(((ArrayType) type).getComponentType());
      case DECLARED -> ((DeclaredType) type).getTypeArguments().isEmpty();
      default -> type.getKind().isPrimitive();
    };
  }
}

package dev.rubric.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the forms of one method: the interface's, the queued one, and the request of both. */
final class MethodWriter {
  private final Method method;
  private final Method.Header header;
  private final Fields fields;
  private final Locals locals;
  private final String operation;
  private final CodeBlock start;
  private final String requestMethod;
  private final List<ParameterSpec> parameters = new ArrayList<>();

  /** The call of the method that builds the request. */
  private final String request;

  MethodWriter(Method method, String requestMethod, Fields fields, OperationWriter operations) {
    this.method = method;
    this.header = method.header();
    this.fields = fields;
    this.locals = new Locals(fields, header.parameters());
    this.operation = operations.declare(method);
    this.start = operations.start(method, operation);
    this.requestMethod = requestMethod;
    List<String> names = new ArrayList<>();
    for (Method.Parameter parameter : header.parameters()) {
      String name = locals.name(new Expr.Parameter(parameter.name()));
      parameters.add(ParameterSpec.builder(parameter.type(), name).build());
      names.add(name);
    }
    this.request = requestMethod + "(" + String.join(", ", names) + ")";
  }

  MethodSpec implementation() {
    return exposed(header.returnType())
        .addAnnotation(Override.class)
        .addStatement(header.returnType().equals(TypeName.VOID) ? "$L" : "return $L", call())
        .build();
  }

  /** Returns the method of the queued view, whose field {@code queue} takes the call. */
  MethodSpec queued() {
    return exposed(ParameterizedTypeName.get(Support.PENDING, method.result().type()))
        .addStatement("return $N.queue(this.queue, $L)", fields.caller(), request)
        .build();
  }

  MethodSpec request() {
    TypeName type = ParameterizedTypeName.get(Support.REQUEST, method.result().type());
    return signature(requestMethod, type)
        .addModifiers(Modifier.PRIVATE)
        .addCode(
            new RequestWriter(
                    start, type, locals.newName("request"), new Links(fields, method.label()))
                .write(method.steps(), locals))
        .build();
  }

  private CodeBlock call() {
    return switch (method.result().delivery()) {
      case BLOCKING -> send("");
      case FUTURE -> send("Async");
      case MONO -> CodeBlock.of("$T.fromFuture(() -> $L)", Support.MONO, send("Async"));
      case SCAN -> CodeBlock.of("$N.scan($L)", fields.caller(), request);
      case SUBSCRIPTION ->
          CodeBlock.of(
              "$N.subscribe($L, $N)",
              fields.subscriber(),
              request,
              locals.name(new Expr.Parameter(method.result().listener().orElseThrow())));
      case WATCH -> CodeBlock.of("$N.watch($L)", fields.caller(), request);
    };
  }

  private CodeBlock send(String suffix) {
    List<Expr> key = method.policy().cache().flatMap(Method.Cache::key).orElse(null);
    return key == null
        ? CodeBlock.of("$N.call$L($L)", fields.caller(), suffix, request)
        : CodeBlock.of(
            "$N.cached$L($N, $L,$W() -> $L)",
            fields.caller(),
            suffix,
            operation,
            key(key),
            request);
  }

  private CodeBlock key(List<Expr> values) {
    return switch (values.size()) {
      case 0 -> CodeBlock.of("$T.of()", List.class);
      case 1 -> locals.code(values.get(0));
      default ->
          CodeBlock.of("$T.<$T>asList($L)", Arrays.class, Object.class, locals.join(values, ", "));
    };
  }

  private MethodSpec.Builder exposed(TypeName returnType) {
    MethodSpec.Builder spec =
        signature(header.name(), returnType)
            .addModifiers(Modifier.PUBLIC)
            .varargs(header.varargs());
    if (header.deprecated()) {
      spec.addAnnotation(Deprecated.class);
    }
    if (header.varargs() && !isReifiable(parameters.get(parameters.size() - 1).type())) {
      spec.addAnnotation(SafeVarargs.class)
          .addAnnotation(
              AnnotationSpec.builder(SuppressWarnings.class)
                  .addMember("value", "$S", "varargs")
                  .build())
          .addModifiers(Modifier.FINAL);
    }
    return spec;
  }

  private MethodSpec.Builder signature(String name, TypeName returnType) {
    return MethodSpec.methodBuilder(name)
        .addTypeVariables(header.typeVariables())
        .addParameters(parameters)
        .returns(returnType);
  }

  private static boolean isReifiable(TypeName type) {
    return type instanceof ArrayTypeName array
        ? isReifiable(array.componentType())
        : !(type instanceof ParameterizedTypeName || type instanceof TypeVariableName);
  }
}

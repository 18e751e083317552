package dev.rubric.processor.write;

import com.google.common.base.Splitter;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.rubric.processor.lua.LuaSource;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Method;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a method that calls Redis, and the constants that its calls share. */
final class MethodWriter {
  /** A constant may have 65,535 bytes, and a char takes at most three. */
  private static final int CHARS_PER_CONSTANT = 20_000;

  private final Fields fields;
  private final DecoderWriter decoders;
  private final Map<List<LuaSource>, String> scripts = new HashMap<>();
  private final Set<String> fileScripts = new LinkedHashSet<>();

  MethodWriter(Fields fields) {
    this.fields = fields;
    this.decoders = new DecoderWriter(fields);
  }

  MethodSpec write(Method method) {
    Method.Header header = method.header();
    Locals locals = new Locals(fields, header.parameters());
    MethodSpec.Builder spec =
        MethodSpec.methodBuilder(header.name())
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .addTypeVariables(header.typeVariables())
            .returns(header.returnType())
            .varargs(header.varargs());
    if (header.deprecated()) {
      spec.addAnnotation(Deprecated.class);
    }
    for (Method.Parameter parameter : header.parameters()) {
      spec.addParameter(parameter.type(), locals.name(new Expr.Parameter(parameter.name())));
    }
    if (header.varargs()
        && !isReifiable(header.parameters().get(header.parameters().size() - 1).type())) {
      spec.addAnnotation(SafeVarargs.class).addModifiers(Modifier.FINAL);
    }
    CodeBlock call =
        CodeBlock.of(
            "$L$N.$L",
            header.returnType().equals(TypeName.VOID) ? "" : "return ",
            fields.caller(),
            method.result().delivery() == Method.Delivery.FUTURE ? "callAsync" : "call");
    RequestWriter request =
        new RequestWriter(start(method), method.result().type(), locals.newName("request"));
    return spec.addCode(request.write(method.steps(), locals, call)).build();
  }

  /** Returns the constants, so far, of scripts whose text was copied from files. */
  Set<String> fileScripts() {
    return fileScripts;
  }

  private CodeBlock start(Method method) {
    String name = method.header().name();
    String operation =
        fields.constant(
            name,
            ParameterizedTypeName.get(Support.OPERATION, method.result().type()),
            operation(method));
    if (method.start() instanceof Method.Start.Command command) {
      return CodeBlock.of("$N.command($S)", operation, command.name());
    }
    Method.Start.Script lua = (Method.Start.Script) method.start();
    String script =
        scripts.computeIfAbsent(
            lua.sources(),
            sources -> fields.constant(name + "Lua", Support.LUA_SCRIPT, script(sources)));
    if (lua.fromFiles()) {
      fileScripts.add(script);
    }
    return CodeBlock.of("$N.script($N)", operation, script);
  }

  private CodeBlock operation(Method method) {
    Method.Policy policy = method.policy();
    String factory =
        switch (policy.safety()) {
          case READ -> "read";
          case IDEMPOTENT_WRITE -> "idempotentWrite";
          case WRITE -> "write";
        };
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("$T.$L($S)$>$>", Support.OPERATION, factory, method.label());
    if (!policy.atomic()) {
      code.add("\n.nonAtomic()");
    }
    policy.options().timeoutMillis().ifPresent(millis -> code.add("\n.timeoutMillis($LL)", millis));
    policy.options().retries().ifPresent(retries -> code.add("\n.retries($L)", retries));
    policy
        .options()
        .readFrom()
        .ifPresent(name -> code.add("\n.readFrom($T.$L)", Support.READ_FROM, name));
    return code.add("\n.returning($L)$<$<", decoders.write(method.result().decoding())).build();
  }

  private static CodeBlock script(List<LuaSource> sources) {
    CodeBlock.Builder code = CodeBlock.builder().add("$T", Support.LUA_SCRIPT);
    String method = "of";
    for (LuaSource source : sources) {
      code.add(".$L($>$>$S", method, source.name());
      for (String piece : Splitter.fixedLength(CHARS_PER_CONSTANT).split(source.text())) {
        code.add(",\n$S", piece);
      }
      code.add(")$<$<");
      method = "then";
    }
    return code.build();
  }

  private static boolean isReifiable(TypeName type) {
    return type instanceof ArrayTypeName array
        ? isReifiable(array.componentType())
        : !(type instanceof ParameterizedTypeName || type instanceof TypeVariableName);
  }
}

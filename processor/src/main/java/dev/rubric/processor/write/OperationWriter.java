package dev.rubric.processor.write;

import com.google.common.base.Splitter;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.rubric.processor.lua.LuaSource;
import dev.rubric.processor.model.Method;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes the constants that all calls of a method share. */
final class OperationWriter {
  /** A constant may have 65,535 bytes, and a char takes at most three. */
  private static final int CHARS_PER_CONSTANT = 20_000;

  private final Fields fields;
  private final DecoderWriter decoders;
  private final Map<List<LuaSource>, String> scripts = new HashMap<>();
  private final Set<String> fileScripts = new LinkedHashSet<>();

  OperationWriter(Fields fields) {
    this.fields = fields;
    this.decoders = new DecoderWriter(fields);
  }

  /** Returns the constants, so far, of scripts whose text was copied from files. */
  Set<String> fileScripts() {
    return fileScripts;
  }

  /** Declares a method's operation, and returns its name. */
  String declare(Method method) {
    boolean perInstance = DecoderWriter.needsInstance(method.result().decoding());
    return fields.declare(
        method.header().name() + (perInstance ? "Operation" : ""),
        ParameterizedTypeName.get(Support.OPERATION, method.result().type()),
        operation(method),
        perInstance);
  }

  /** Returns the call that makes a request of the operation. */
  CodeBlock start(Method method, String operation) {
    String name = method.header().name();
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
    policy
        .cache()
        .ifPresent(
            cache ->
                code.add(
                    "\n.$L($LL)",
                    cache.shared() ? "cachedImmutable" : "cached",
                    cache.ttlMillis()));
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
}

package dev.rubric.processor.write;

import static dev.rubric.processor.write.Source.quote;

import dev.rubric.processor.lua.LuaSource;
import dev.rubric.processor.model.Method;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes the constants that all calls of a method share. */
final class OperationWriter {
  /** A constant may have 65,535 bytes, and a char takes at most three. */
  private static final int CHARS_PER_CONSTANT = 20_000;

  private final Fields fields;
  private final Imports imports;
  private final DecoderWriter decoders;
  private final Set<String> fileScripts = new LinkedHashSet<>();

  /**
   * A method's operation.
   *
   * @param result the type that its decoder makes
   * @param start the call that makes a request of it
   */
  record Declared(String name, String result, String start) {}

  OperationWriter(Fields fields, Imports imports) {
    this.fields = fields;
    this.imports = imports;
    this.decoders = new DecoderWriter(fields, imports);
  }

  /** Returns the constants, so far, of scripts whose text was copied from files. */
  Set<String> fileScripts() {
    return fileScripts;
  }

  Declared declare(Method method) {
    String title = Names.upperSnake(method.header().name());
    Coder decoder = decoders.write(method.result().decoding());
    String name =
        fields.declare(
            decoder.perInstance() ? title + "_OPERATION" : title,
            imports.of(Support.OPERATION, decoder.type()),
            builder(method) + "\n.<" + decoder.type() + ">returning(" + decoder.reference() + ")",
            decoder.perInstance());
    return new Declared(name, decoder.type(), name + start(method.start(), title));
  }

  private String start(Method.Start start, String title) {
    if (start instanceof Method.Start.Command command) {
      return ".command(" + quote(command.name()) + ")";
    }
    Method.Start.Script lua = (Method.Start.Script) start;
    String type = imports.of(Support.LUA_SCRIPT);
    String script = fields.share(title + "_LUA", type, type + script(lua.sources()), false);
    if (lua.fromFiles()) {
      fileScripts.add(script);
    }
    return ".script(" + script + ")";
  }

  private String builder(Method method) {
    Method.Policy policy = method.policy();
    Method.Options options = policy.options();
    StringBuilder code = new StringBuilder(imports.of(Support.OPERATION));
    code.append(
        switch (policy.safety()) {
          case READ -> ".read(";
          case IDEMPOTENT_WRITE -> ".idempotentWrite(";
          case WRITE -> ".write(";
        });
    code.append(quote(method.label())).append(')');
    if (!policy.atomic()) {
      code.append("\n.nonAtomic()");
    }
    options.timeoutMillis().ifPresent(millis -> code.append("\n.timeoutMillis(" + millis + "L)"));
    options.retries().ifPresent(retries -> code.append("\n.retries(" + retries + ")"));
    if (options.readFrom().isPresent()) {
      String servers = imports.of(Support.READ_FROM) + "." + options.readFrom().get();
      code.append("\n.readFrom(" + servers + ")");
    }
    if (policy.cache().isPresent()) {
      Method.Cache cache = policy.cache().get();
      code.append(cache.shared() ? "\n.cachedImmutable(" : "\n.cached(");
      code.append(cache.ttlMillis()).append("L)");
    }
    return code.toString();
  }

  private static String script(List<LuaSource> sources) {
    StringBuilder code = new StringBuilder();
    for (LuaSource source : sources) {
      code.append(code.isEmpty() ? ".of(" : ".then(").append(quote(source.name()));
      String text = source.text();
      for (int from = 0; from == 0 || from < text.length(); from += CHARS_PER_CONSTANT) {
        int to = Math.min(text.length(), from + CHARS_PER_CONSTANT);
        code.append(",\n").append(quote(text.substring(from, to)));
      }
      code.append(')');
    }
    return code.toString();
  }
}

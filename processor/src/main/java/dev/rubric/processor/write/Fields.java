package dev.rubric.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.model.Repository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** The fields of the generated class. Their names avoid every parameter's, so none is hidden. */
final class Fields {
  private final NameAllocator names = new NameAllocator();
  private final List<FieldSpec> constants = new ArrayList<>();
  private final Map<String, String> bound = new HashMap<>();
  private final List<FieldSpec> derived = new ArrayList<>();
  private final CodeBlock.Builder derivations = CodeBlock.builder();
  private final Map<Object, String> shared = new HashMap<>();
  private final String row;
  private final String redis;
  private final String caller;

  Fields(Repository repository) {
    // These are read through "this", so a parameter may share a name with one.
    repository.bound().forEach(value -> bound.put(value.name(), names.newName(value.name())));
    repository.methods().stream()
        .flatMap(method -> method.header().parameters().stream())
        .map(Method.Parameter::name)
        .distinct()
        .filter(name -> !bound.containsKey(name))
        .forEach(names::newName);
    redis = names.newName("redis");
    caller = names.newName("caller");
    row = bound.containsKey("row") ? names.newName("row") : "row";
  }

  /** Declares a constant after those declared so far, and returns its name. */
  String constant(String camelCase, TypeName type, CodeBlock initializer) {
    String name =
        names.newName(
            camelCase.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})", "_").toUpperCase(Locale.ROOT));
    constants.add(
        FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer("\n$>$>$L$<$<", initializer)
            .build());
    return name;
  }

  /**
   * Declares a constant, or a field that the constructor sets if it needs the constructor's values.
   */
  String declare(String camelCase, TypeName type, CodeBlock initializer, boolean perInstance) {
    if (!perInstance) {
      return constant(camelCase, type, initializer);
    }
    String name =
        names.newName(Character.toLowerCase(camelCase.charAt(0)) + camelCase.substring(1));
    derived.add(FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL).build());
    derivations.add("this.$N = \n$>$>$L;$<$<\n", name, initializer);
    return name;
  }

  /** Returns the field that was declared for a key, after declaring it if none was. */
  String once(Object key, Supplier<String> declaration) {
    String name = shared.get(key);
    if (name == null) {
      name = declaration.get();
      shared.put(key, name);
    }
    return name;
  }

  List<FieldSpec> derived() {
    return derived;
  }

  /** Returns the statements that set the derived fields. */
  CodeBlock derivations() {
    return derivations.build();
  }

  /** Returns a name for a lambda's parameter that the constructor's do not have. */
  String row() {
    return row;
  }

  String subscriber() {
    CodeBlock code = CodeBlock.of("$T.of($N)", Support.SUBSCRIBER, redis);
    return once(Support.SUBSCRIBER, () -> declare("subscriber", Support.SUBSCRIBER, code, true));
  }

  List<FieldSpec> constants() {
    return constants;
  }

  String bound(String name) {
    return Objects.requireNonNull(bound.get(name));
  }

  /** Returns the name of the constructor's first parameter. */
  String redis() {
    return redis;
  }

  String caller() {
    return caller;
  }
}

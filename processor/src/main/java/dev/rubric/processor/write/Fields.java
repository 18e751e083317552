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
import javax.lang.model.element.Modifier;

/** The fields of the generated class. Their names avoid every parameter's, so none is hidden. */
final class Fields {
  private final NameAllocator names = new NameAllocator();
  private final List<FieldSpec> constants = new ArrayList<>();
  private final Map<String, String> bound = new HashMap<>();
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

package dev.rubric.processor.write;

import com.google.common.base.CaseFormat;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.model.Repository;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The fields of the generated class. Their names avoid every parameter's, so none is hidden. */
final class Fields {
  private final Imports imports;
  private final Names names = new Names();
  private final Map<String, String> bound = new HashMap<>();
  private final Map<String, String> byInitializer = new HashMap<>();
  private final Source constants = new Source(1);
  private final Source derived = new Source(1);
  private final Source derivations = new Source(2);
  private final String row;
  private final String redis;
  private final String caller;

  Fields(Repository repository, Imports imports) {
    this.imports = imports;
    // These are read through "this", so a parameter may share a name with one.
    for (Repository.BoundValue value : repository.bound()) {
      bound.put(value.name(), names.allocate(value.name()));
    }
    Set<String> seen = new HashSet<>(bound.keySet());
    for (Method method : repository.methods()) {
      for (Method.Parameter parameter : method.header().parameters()) {
        if (seen.add(parameter.name())) {
          names.allocate(parameter.name());
        }
      }
    }
    redis = names.allocate("redis");
    caller = names.allocate("caller");
    row = bound.containsKey("row") ? names.allocate("row") : "row";
  }

  /**
   * Declares a constant after those declared so far, or a field that the constructor sets if it
   * needs the constructor's values, and returns its name.
   */
  String declare(String upperSnake, String type, String initializer, boolean perInstance) {
    String assignment = " =\n" + Source.nested(initializer) + ";";
    if (!perInstance) {
      String name = names.allocate(upperSnake);
      constants.line("private static final " + type + " " + name + assignment).blank();
      return name;
    }
    String name =
        names.allocate(CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, upperSnake));
    derived.line("private final " + type + " " + name + ";").blank();
    derivations.line("this." + name + assignment);
    return name;
  }

  /** The same, unless a field has this initializer already. */
  String share(String upperSnake, String type, String initializer, boolean perInstance) {
    String name = byInitializer.get(initializer);
    if (name == null) {
      name = declare(upperSnake, type, initializer, perInstance);
      byInitializer.put(initializer, name);
    }
    return name;
  }

  /** Shares an encoder or a decoder of values of a type. */
  Coder coder(Support kind, String title, String type, String initializer, boolean perInstance) {
    String name = share(title, imports.of(kind, type), initializer, perInstance);
    return new Coder(name, type, title, perInstance);
  }

  String subscriber() {
    String type = imports.of(Support.SUBSCRIBER);
    return share("SUBSCRIBER", type, type + ".of(" + redis + ")", true);
  }

  Source constants() {
    return constants;
  }

  Source derived() {
    return derived;
  }

  /** Returns the statements that set the derived fields. */
  Source derivations() {
    return derivations;
  }

  /** Returns a name for a lambda's parameter that the constructor's do not have. */
  String row() {
    return row;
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

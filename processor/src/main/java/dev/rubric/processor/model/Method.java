package dev.rubric.processor.model;

import dev.rubric.processor.lua.LuaSource;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/**
 * One method that calls Redis.
 *
 * @param label what failures call it, such as {@code Scores.top}
 * @param steps what follows the start, to the end of the last command
 */
public record Method(
    String label, Header header, Policy policy, Start start, List<Step> steps, Result result) {

  /** The Java declaration, with the type arguments of its interface filled in. */
  public record Header(
      String name,
      List<TypeVariable> typeVariables,
      List<Parameter> parameters,
      boolean varargs,
      TypeMirror returnType,
      boolean deprecated) {}

  public record Parameter(String name, TypeMirror type) {}

  /** What running a call twice would do. */
  public enum Safety {
    READ,
    IDEMPOTENT_WRITE,
    WRITE
  }

  public record Policy(Safety safety, boolean atomic, Options options, Optional<Cache> cache) {}

  /**
   * How the near cache serves a method.
   *
   * @param shared whether callers may be given one object, as none can change it
   * @param key values that decide the command, unless it must be encoded to tell
   */
  public record Cache(long ttlMillis, boolean shared, Optional<List<Expr>> key) {}

  /** The settings that replace the client's. */
  public record Options(
      Optional<Long> timeoutMillis, Optional<Integer> retries, Optional<String> readFrom) {}

  /** How a call begins. */
  public sealed interface Start {
    record Command(String name) implements Start {}

    record Script(List<LuaSource> sources, boolean fromFiles) implements Start {}
  }

  /** How the caller gets the result. */
  public enum Delivery {
    BLOCKING,
    FUTURE,
    MONO,
    SCAN,
    WATCH,
    SUBSCRIPTION;

    /** Returns whether a call can be part of a pipeline or a transaction. */
    public boolean canQueue() {
      return this == BLOCKING || this == FUTURE || this == MONO;
    }
  }

  /**
   * What a call gives.
   *
   * @param listener the parameter that takes a subscription's messages
   */
  public record Result(Delivery delivery, Decoding decoding, Optional<String> listener) {
    public Result(Delivery delivery, Decoding decoding) {
      this(delivery, decoding, Optional.empty());
    }
  }
}

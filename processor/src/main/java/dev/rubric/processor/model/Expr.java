package dev.rubric.processor.model;

import java.util.List;

/** A Java expression over a method's parameters and the bound values. */
public sealed interface Expr {
  record Parameter(String name) implements Expr {}

  record Bound(String name) implements Expr {}

  /** The current element of the loop over {@code source}. */
  record Item(Expr source) implements Expr {}

  /** One copy of a collection, so that its count and its elements agree whoever changes it. */
  record Copy(Expr source) implements Expr {}

  record Call(Expr target, String method) implements Expr {}

  record Size(Expr source, boolean isArray) implements Expr {}

  record IsEmpty(Expr source, boolean isArray) implements Expr {}

  record HasElements(Expr source, boolean isArray) implements Expr {}

  record NotNull(Expr value) implements Expr {}

  /** The value if all the conditions hold, and otherwise null. */
  record Guarded(List<Expr> conditions, Expr value) implements Expr {}

  /** A static method of the runtime's {@code Components}. */
  record OfComponents(String method, List<Expr> arguments) implements Expr {}
}

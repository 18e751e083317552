package dev.rubric.processor.lua.syntax;

import org.jspecify.annotations.Nullable;

/** A local variable or parameter. Two of the same name are different objects. */
public final class Variable {
  final String name;
  @Nullable Node initializer;
  @Nullable Node iterator;
  boolean reassigned;
  int mentions;

  Variable(String name) {
    this.name = name;
  }

  /** Returns the expression that it is declared with, if nothing ever assigns to it again. */
  public @Nullable Node constant() {
    return reassigned ? null : initializer;
  }

  /** Returns {@code e} if this is the {@code v} of {@code for k, v in e}, and is never assigned. */
  public @Nullable Node iterator() {
    return reassigned ? null : iterator;
  }

  /** Returns how often the text names it after its declaration. */
  public int mentions() {
    return mentions;
  }
}

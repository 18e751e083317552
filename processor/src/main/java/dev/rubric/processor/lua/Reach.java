package dev.rubric.processor.lua;

/** What it takes for a part of a script to run, from least to most. */
enum Reach {
  /** Every run gets here. */
  ALWAYS,
  /** It depends only on what is stored, so no choice of arguments keeps a method away from it. */
  ON_DATA,
  /** A method may never get here, as when several share a script and pick a branch by argument. */
  MAYBE;

  Reach and(Reach other) {
    return compareTo(other) >= 0 ? this : other;
  }

  /** Returns whether a mistake here is certain to strike. */
  boolean isCertain() {
    return this != MAYBE;
  }
}

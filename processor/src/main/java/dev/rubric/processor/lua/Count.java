package dev.rubric.processor.lua;

/** How many KEYS or ARGV a method passes, both ends included. */
public record Count(int min, int max) {
  private static final int UNBOUNDED = Integer.MAX_VALUE;

  public Count {
    if (min < 0 || max < min) {
      throw new IllegalArgumentException("no count lies between " + min + " and " + max);
    }
  }

  /** Returns the count of a template without spreads or optional clauses. */
  public static Count exactly(int count) {
    return new Count(count, count);
  }

  /** Returns the count of a template with a spread. */
  public static Count atLeast(int count) {
    return new Count(count, UNBOUNDED);
  }

  /** Returns whether there is a most. */
  public boolean isBounded() {
    return max != UNBOUNDED;
  }
}

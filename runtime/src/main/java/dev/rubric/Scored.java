package dev.rubric;

import java.util.Objects;

/**
 * A member of a sorted set with its score.
 *
 * @param value the member
 * @param score what the set is ordered by
 */
public record Scored<T>(T value, double score) {
  /** Refuses a null member. */
  public Scored {
    Objects.requireNonNull(value, "value");
  }
}

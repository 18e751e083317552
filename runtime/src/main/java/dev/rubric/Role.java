package dev.rubric;

/** What a server does in a replicated deployment. */
public enum Role {
  /** Takes writes. */
  PRIMARY,
  /** Copies a primary, and can answer reads. */
  REPLICA
}

package dev.rubric.annotations;

/** Which servers may answer a read. A replica may lag behind its primary. */
public enum ReadFrom {
  /** No choice here: a method follows its interface, and an interface its {@code Redis}. */
  INHERIT,
  /** The primary. */
  PRIMARY,
  /** The nearest replica, and never the primary. */
  REPLICA,
  /** The nearest replica, or the primary when no replica is healthy. */
  PREFER_REPLICA,
  /** The nearest server of any role; among equally near ones, a replica. */
  NEAREST
}

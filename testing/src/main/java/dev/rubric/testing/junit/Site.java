package dev.rubric.testing.junit;

/** A running server or deployment, which one test at a time uses. */
interface Site {
  String uri();

  /** Returns the object that a test may ask for by its type. */
  Object handle();

  /** Makes it as good as new, or returns false. */
  boolean reset();

  void stop();
}

package dev.rubric.benchmarks.soak;

/** The ways in which a call is made. */
enum Kind {
  BLOCKING,
  ASYNC,
  SCRIPTED,
  CACHED,
  IN_A_PIPELINE,
  IN_A_MULTI,
  WITH_WATCH,
  BLOCKING_COMMAND
}

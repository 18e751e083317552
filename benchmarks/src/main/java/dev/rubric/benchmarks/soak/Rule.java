package dev.rubric.benchmarks.soak;

/** What must never happen. */
enum Rule {
  RAN_TWICE("a write ran twice"),
  RAN_THOUGH_DENIED("a write that was reported as not run did run"),
  NEVER_RAN("a write was acknowledged, but no server ran it"),
  MISSING("an acknowledged write is gone, and no failover took it"),
  SENT_TO_REPLACED("a write was lost on a primary that the sentinels had long replaced"),
  WRONG_REPLY("a reply was not that of its call"),
  STALE_AFTER_OWN_WRITE("a cached read missed the client's own write"),
  STALE_AFTER_OTHERS_WRITE("a cached read missed another client's write of over 1 s before"),
  OVERRAN("a call ended over 100 ms after its deadline"),
  UNEXPECTED_ERROR("a call failed with an error that no fault explains"),
  STUCK("a call never ended, or the client did not recover");

  final String breach;

  Rule(String breach) {
    this.breach = breach;
  }
}

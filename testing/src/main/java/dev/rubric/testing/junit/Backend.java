package dev.rubric.testing.junit;

/** What a test's client talks to. The last three need a server program on this machine. */
public enum Backend {
  /** Stubs, through an injected {@link dev.rubric.testing.mock.MockRedis}. */
  MOCK,
  /** jedis-mock, which keeps data and runs Lua inside this JVM, but lacks some commands. */
  IN_JVM,
  /** One real, private server. */
  STANDALONE,
  /** A real primary and a replica, watched by one sentinel. */
  SENTINEL,
  /** A real cluster of three primaries. */
  CLUSTER
}

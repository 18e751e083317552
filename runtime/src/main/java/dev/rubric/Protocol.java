package dev.rubric;

/** The wire protocol. Typed results are the same under both versions. */
public enum Protocol {
  /** RESP3, or RESP2 where the server lacks it. */
  AUTO,
  /** RESP2, even where the server has RESP3. */
  RESP2,
  /** RESP3, or no connection. */
  RESP3
}

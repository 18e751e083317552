package dev.rubric.internal.stats;

/** What a client counts. */
public enum Counter {
  /** Servers that the client has come to know. */
  SERVERS_TOTAL,
  /** Times that a server was marked sick. */
  SERVERS_FAILED,
  /** Connections opened. */
  CONNECTIONS_TOTAL,
  /** Attempts to connect that failed. */
  CONNECTIONS_FAILED,
  /** Connections dropped after an I/O or protocol error. */
  CONNECTIONS_DROPPED_ERROR,
  /** Connections that the server closed. */
  CONNECTIONS_DROPPED_HUNG_UP,
  /** Connections dropped because the calls on them timed out or were interrupted. */
  CONNECTIONS_DROPPED_TIMEOUT,
  /** Connections closed at their maximum age. */
  CONNECTIONS_DROPPED_AGE,
  /** Idle connections closed because another connection to their server failed. */
  CONNECTIONS_DROPPED_SICK,
  /** Connections closed because their server changed its role or left the deployment. */
  CONNECTIONS_DROPPED_TOPOLOGY,
  /** Calls that had to wait for room in the queue or for a connection of their own. */
  CALLERS_BLOCKED,
  /** Calls accepted for sending; each part of a split call counts. */
  COMMANDS_TOTAL,
  /** Calls that ended as unavailable or with an unknown outcome. */
  COMMANDS_FAILED,
  /** Resends after a connection failure or a refusal. */
  COMMANDS_RETRIED,
  /** Calls that ended with an error reply. */
  COMMANDS_ERROR,
  /** Scripts sent again as text after NOSCRIPT. */
  COMMANDS_NOSCRIPT,
  /** Looks at roles, slots or sentinels that succeeded. */
  DISCOVERIES_TOTAL,
  /** Such looks that failed. */
  DISCOVERIES_FAILED,
  /** MOVED replies. */
  REPLIES_MOVED,
  /** ASK replies. */
  REPLIES_ASK
}

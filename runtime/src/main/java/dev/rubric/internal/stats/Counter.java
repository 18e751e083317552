package dev.rubric.internal.stats;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a client counts. A constant's name and description are all that the reports need. */
public enum Counter {
  SERVERS_TOTAL("Servers that the client has come to know."),
  SERVERS_FAILED("Times that a server was marked sick."),
  CONNECTIONS_TOTAL("Connections opened."),
  CONNECTIONS_FAILED("Attempts to connect that failed."),
  CONNECTIONS_DROPPED_ERROR("Connections dropped after an I/O or protocol error."),
  CONNECTIONS_DROPPED_HUNG_UP("Connections that the server closed."),
  CONNECTIONS_DROPPED_TIMEOUT(
      "Connections dropped because the calls on them timed out or were interrupted."),
  CONNECTIONS_DROPPED_AGE("Connections closed at their maximum age."),
  CONNECTIONS_DROPPED_IDLE("Connections closed because they were no longer in use."),
  CONNECTIONS_DROPPED_SICK(
      "Idle connections closed because another connection to their server failed."),
  CONNECTIONS_DROPPED_TOPOLOGY(
      "Connections closed because their server changed its role or left the deployment."),
  CALLERS_BLOCKED("Calls that had to wait for room in the queue or for a connection of their own."),
  COMMANDS_TOTAL("Calls made, each counted once however it is split or resent."),
  COMMANDS_FAILED("Calls that ended as unavailable or with an unknown outcome."),
  COMMANDS_RETRIED("Resends after a connection failure or a refusal."),
  COMMANDS_ERROR("Calls that ended with an error reply."),
  COMMANDS_NOSCRIPT("Scripts sent again as text after NOSCRIPT."),
  DISCOVERIES_TOTAL("Looks at roles, slots or sentinels that succeeded."),
  DISCOVERIES_FAILED("Looks at roles, slots or sentinels that failed."),
  REPLIES_MOVED("MOVED replies."),
  REPLIES_ASK("ASK replies."),
  CACHE_HITS("Calls answered by the near cache."),
  CACHE_MISSES("Calls of cached methods that it could not answer."),
  CACHE_EVICTIONS("Entries removed to stay within its size."),
  CACHE_INVALIDATIONS("Entries removed because one of their keys was written.");

  /** The counters whose names start with this differ only in the reason that follows it. */
  private static final String DROPPED = "connections.dropped.";

  private final String description;

  Counter(String description) {
    this.description = description;
  }

  /** The name that users see, such as {@code connections.dropped.hung_up}. */
  public String dottedName() {
    String name = name().toLowerCase(Locale.ROOT);
    String dotted = name.replace('_', '.');
    return dotted.startsWith(DROPPED) ? DROPPED + name.substring(DROPPED.length()) : dotted;
  }

  /** The name of the metric that it belongs to, such as {@code connections.dropped}. */
  public String family() {
    return reason() != null ? "connections.dropped" : dottedName().replace(".total", "");
  }

  /** What sets it apart in its family, or null if it is alone there. */
  public @Nullable String reason() {
    String name = dottedName();
    return name.startsWith(DROPPED) ? name.substring(DROPPED.length()) : null;
  }

  public String familyDescription() {
    return reason() != null ? "Connections dropped, by reason." : description;
  }
}

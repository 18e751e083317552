package dev.rubric.processor.grammar;

import java.util.Optional;
import java.util.Set;

/** Which commands would corrupt a connection that many callers share. No server flag says so. */
public final class SharedConnection {
  private static final Set<String> SUBSCRIBE = Set.of("SUBSCRIBE", "PSUBSCRIBE", "SSUBSCRIBE");

  private SharedConnection() {}

  /** Whether the command starts a subscription, which needs a listener and its own connection. */
  public static boolean subscribes(Match match) {
    return SUBSCRIBE.contains(match.name());
  }

  /**
   * Why this command may not go on a shared connection, and the right way. Blocking commands pass:
   * they get connections of their own.
   */
  public static Optional<Problem> refusal(Match match) {
    String name = match.name();
    String reason =
        switch (name) {
          case "SELECT" ->
              "would switch the database for every caller. Use the database setting, as in"
                  + " redis://host/2, and connect once for each.";
          case "MULTI", "EXEC", "DISCARD" ->
              "would draw other callers' commands into the transaction. List the commands in one"
                  + " @RedisCommand({\"...\", \"...\"}), which runs them as one MULTI/EXEC, or queue"
                  + " calls in redis.transaction().";
          case "WATCH" ->
              "needs a connection of its own. Make it the only command of a void method, and call"
                  + " that inside redis.transact(...).";
          case "UNWATCH" ->
              "is never needed: redis.transact(...) forgets its keys when it ends. Remove it.";
          case "SUBSCRIBE", "PSUBSCRIBE", "SSUBSCRIBE" ->
              "would turn a shared connection into a subscriber. Make it the only command of a"
                  + " method that takes a listener and returns a Subscription.";
          case "AUTH", "HELLO", "CLIENT SETNAME", "CLIENT SETINFO", "CLIENT CAPA" ->
              "would change the connection for every caller, and be lost on a reconnect. Set"
                  + " credentials, protocol and name in the URI or on Redis.builder().";
          case "READONLY", "READWRITE", "ASKING" ->
              "belongs to routing, which Rubric does itself. To read from replicas, use"
                  + " @CallOptions(readFrom = ...).";
          case "CLIENT TRACKING", "CLIENT CACHING" ->
              "would upset the tracking of every caller's reads. Put @Cached on the read.";
          case "UNSUBSCRIBE", "PUNSUBSCRIBE", "SUNSUBSCRIBE" ->
              "has no ordinary reply. Close the subscription that the subscribing method returned.";
          case "QUIT", "RESET" ->
              "would end or reset the connection for every caller. Call Redis.close() when done.";
          case "CLIENT NO-EVICT", "CLIENT NO-TOUCH", "CLIENT IMPORT-SOURCE", "SCRIPT DEBUG" ->
              "would change the connection for every caller. Run it from redis-cli.";
          case "CLIENT REPLY", "MONITOR", "SYNC", "PSYNC", "REPLCONF", "SHUTDOWN" ->
              "does not give one reply to one request, so callers would get each other's replies."
                  + " Run it from redis-cli.";
          case "SET" ->
              mayReplyTwice(match)
                  ? "with GET and a malformed digest gives two replies, so callers would get each other's. Leave GET out, or use a @Script."
                  : null;
          default -> null;
        };
    return Optional.ofNullable(reason)
        .map(why -> Problem.error(Problem.Kind.CONNECTION_STATE, 0, name + " " + why));
  }

  /** Redis 8.8 sends the old value before it looks at the digest, and then an error as well. */
  private static boolean mayReplyTwice(Match match) {
    return match.mayHave("GET") && (match.mayHave("IFDEQ") || match.mayHave("IFDNE"));
  }
}

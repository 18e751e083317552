package dev.rubric.integration.pubsub;

import dev.rubric.support.Decoder;
import dev.rubric.support.Decoders;
import dev.rubric.support.Operation;
import dev.rubric.support.Request;
import dev.rubric.testing.RedisServer;
import java.util.List;

/** Subscription requests as generated code builds them, and what a server says of them. */
final class Requests {
  private Requests() {}

  static Request<String> channels(String... names) {
    return request(Decoders.STRING, "SUBSCRIBE", names);
  }

  static Request<String> patterns(String... names) {
    return request(Decoders.STRING, "PSUBSCRIBE", names);
  }

  static Request<String> shardChannels(String... names) {
    return request(Decoders.STRING, "SSUBSCRIBE", names);
  }

  static <T> Request<T> request(Decoder<T> decoder, String command, String... names) {
    Request<T> request = Operation.read("News.on").returning(decoder).command(command);
    List.of(names).forEach(request::arg);
    return request;
  }

  static boolean hasShardChannels(RedisServer server) {
    return !server.version().startsWith("6.");
  }

  static long subscribers(RedisServer server, String channel) {
    return (Long) ((List<?>) server.call("PUBSUB", "NUMSUB", channel)).get(1);
  }

  static long subscribedConnections(RedisServer server) {
    return ((String) server.call("CLIENT", "LIST", "TYPE", "pubsub")).lines().count();
  }
}

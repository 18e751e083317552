package dev.rubric.catalogtool;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisDataException;

/** All that one server says of its commands. */
record Snapshot(String product, String version, List<Entry> entries) {
  private static final int TIMEOUT_MILLIS = 10_000;

  static Snapshot take(ServerUri uri) {
    DefaultJedisClientConfig config =
        DefaultJedisClientConfig.builder()
            .protocol(RedisProtocol.RESP2)
            .user(uri.user())
            .password(uri.password())
            .sslOptions(uri.tls() ? SslOptions.defaults() : null)
            .timeoutMillis(TIMEOUT_MILLIS)
            .build();
    try (Jedis jedis = new Jedis(uri.host(), uri.port(), config)) {
      Node hello = new Node(jedis.sendCommand(Protocol.Command.HELLO, "2"));
      Map<String, Node> docs = docs(jedis).fields();
      List<Entry> entries = new ArrayList<>();
      collect(new Node(jedis.sendCommand(Protocol.Command.COMMAND)), docs, entries);
      return new Snapshot(hello.field("server").text(), hello.field("version").text(), entries);
    }
  }

  private static Node docs(Jedis jedis) {
    try {
      return new Node(jedis.sendCommand(Protocol.Command.COMMAND, "DOCS"));
    } catch (JedisDataException e) {
      // Servers before 7.0 have no COMMAND DOCS. Any other refusal would silently lose grammars.
      if (String.valueOf(e.getMessage()).startsWith("ERR Unknown subcommand")) {
        return new Node(null);
      }
      throw e;
    }
  }

  private static void collect(Node infos, Map<String, Node> docs, List<Entry> entries) {
    for (Node info : infos.items()) {
      Node doc = docs.getOrDefault(info.item(0).text(), new Node(null));
      entries.add(Entry.of(info, doc));
      collect(info.item(9), doc.field("subcommands").fields(), entries);
    }
  }
}

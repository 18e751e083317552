package dev.rubric.internal.wire;

import dev.rubric.Credentials;
import dev.rubric.Protocol;
import dev.rubric.internal.config.Access;
import java.net.ProtocolException;
import java.net.Socket;
import java.util.Objects;
import java.util.function.Supplier;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.exceptions.JedisDataException;

/**
 * Has Jedis agree on the protocol, authenticate, and choose the database. Its {@code Connection} is
 * let go afterwards, so it can never reopen the socket without doing so again.
 */
final class Handshake {
  private Handshake() {}

  static void perform(Socket socket, Access access, boolean clusterReplica)
      throws ProtocolException {
    DefaultJedisClientConfig.Builder config =
        DefaultJedisClientConfig.builder()
            .autoNegotiateProtocol(access.protocol() == Protocol.AUTO)
            .database(access.database())
            .clientName(access.clientName())
            .clientSetInfoConfig(ClientSetInfoConfig.DISABLED);
    if (access.protocol() == Protocol.RESP3) {
      config.resp3();
    }
    if (clusterReplica) {
      config.readOnlyForRedisClusterReplicas();
    }
    if (access.credentials() != null) {
      Credentials credentials = fetch(access.credentials());
      config.user(credentials.user()).password(credentials.password());
    }
    try {
      var unused = new Connection(() -> socket, config.build());
    } catch (JedisDataException e) {
      // No cause: a server that does not know a command repeats its arguments, password and all.
      throw new ProtocolException(explain(String.valueOf(e.getMessage())));
    }
  }

  private static Credentials fetch(Supplier<Credentials> supplier) throws ProtocolException {
    try {
      return Objects.requireNonNull(supplier.get());
    } catch (RuntimeException e) {
      throw new ProtocolException("the credentials supplier failed with " + e.getClass().getName());
    }
  }

  private static String explain(String error) {
    String code = Trouble.codeOf(error);
    if (code.equals("NOAUTH")) {
      return "the server wants a password (NOAUTH)";
    } else if (code.equals("WRONGPASS")) {
      return "the server refused the user or password (WRONGPASS)";
    } else if (code.equals("DENIED")) {
      return "the server is in protected mode (DENIED)";
    } else if (code.equals("NOPROTO") || error.contains("does not support HELLO")) {
      return "the server does not speak RESP3";
    } else if (error.startsWith("ERR DB index") || error.startsWith("ERR SELECT")) {
      return "the server has no such database";
    } else if (error.startsWith("ERR max number of clients")) {
      return "the server has too many clients";
    } else if (error.startsWith("ERR AUTH")) {
      return "the server has no password, but one was given";
    }
    return "the server answered the handshake with " + code;
  }
}

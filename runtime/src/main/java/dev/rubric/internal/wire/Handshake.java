package dev.rubric.internal.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rubric.Credentials;
import dev.rubric.Protocol;
import dev.rubric.Reply;
import dev.rubric.internal.config.Access;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.PushConsumerChain;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.exceptions.JedisAccessControlException;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisProtocolNotSupportedException;
import redis.clients.jedis.util.RedisInputStream;

/**
 * Has Jedis agree on the protocol, authenticate, and choose the database. Its {@code Connection} is
 * let go afterwards, so it can never reopen the socket without doing so again.
 */
final class Handshake extends Connection {
  private final Wire wire;

  private Handshake(Socket socket, Wire wire) {
    super(() -> socket);
    this.wire = wire;
  }

  static void perform(Socket socket, Wire wire, Access access) throws ProtocolException {
    DefaultJedisClientConfig.Builder config =
        DefaultJedisClientConfig.builder()
            .autoNegotiateProtocol(access.protocol() == Protocol.AUTO)
            .database(access.database())
            .clientName(access.clientName())
            .clientSetInfoConfig(ClientSetInfoConfig.DISABLED);
    if (access.protocol() == Protocol.RESP3) {
      config.resp3();
    }

    if (access.credentials() != null) {
      Credentials credentials = fetch(access.credentials());
      config.user(credentials.user()).password(credentials.password());
    }
    try {
      Handshake handshake = new Handshake(socket, wire);
      handshake.initializeFromClientConfig(config.build());
      wire.speaksResp3(handshake.getRedisProtocol() == RedisProtocol.RESP3);
    } catch (JedisDataException e) {
      // No cause: a server that does not know a command repeats its arguments, password and all.
      throw new ProtocolException(explain(String.valueOf(e.getMessage())));
    }
  }

  /** Skips the decoding of the reply, which loads a hundred classes and fails on some mocks. */
  @Override
  protected Map<String, Object> hello(byte[]... arguments) {
    sendCommand(() -> "HELLO".getBytes(US_ASCII), arguments);
    getOne();
    return Map.of("proto", Long.valueOf(new String(arguments[0], US_ASCII)));
  }

  /** Reads within the wire's limits. Only errors matter here, so any other reply is a blank. */
  @Override
  protected Object protocolRead(RedisInputStream unused, PushConsumerChain pushes) {
    try {
      if (wire.read(Message.Framing.ONE).get(0) instanceof Reply.Failure error) {
        // Jedis chooses its fallback by the type.
        throw switch (error.code()) {
          case "NOPROTO" -> new JedisProtocolNotSupportedException(error.message());
          case "NOAUTH" -> new JedisAccessControlException(error.message());
          default -> new JedisDataException(error.message());
        };
      }
      return new byte[0];
    } catch (IOException e) {
      throw new JedisConnectionException(e);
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
    } else if (code.equals("NOPROTO") || error.contains("HELLO")) {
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

package dev.rubric.internal.wire;

import dev.rubric.Credentials;
import dev.rubric.Protocol;
import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.config.Access;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Agrees on the protocol, authenticates, names the connection and chooses the database. */
final class Handshake {
  private static final String TOO_MANY_CLIENTS = "ERR max number of clients";

  private Handshake() {}

  static void perform(Wire wire, Access access) throws IOException {
    Credentials login = access.credentials() == null ? null : fetch(access.credentials());
    wire.speaksResp3(access.protocol() != Protocol.RESP2 && hello(wire, access.protocol(), login));
    if (login != null && !wire.speaksResp3()) {
      String user = login.user();
      require(
          user == null
              ? send(wire, "AUTH", login.password())
              : send(wire, "AUTH", user, login.password()));
    } else if (access.protocol() == Protocol.RESP2) {
      // Any reply shows that the server has taken the connection, and uses up TLS session tickets.
      send(wire, "PING");
    }
    if (access.clientName() != null) {
      // A name is not worth a connection, and an ACL or a proxy may refuse it.
      send(wire, "CLIENT", "SETNAME", access.clientName());
    }
    if (access.database() != 0) {
      require(send(wire, "SELECT", Integer.toString(access.database())));
    }
  }

  /** Returns false if the server lacks RESP3, and RESP2 will do. */
  private static boolean hello(Wire wire, Protocol wanted, @Nullable Credentials login)
      throws IOException {
    Reply.Failure error =
        login == null
            ? send(wire, "HELLO", "3")
            : send(
                wire,
                "HELLO",
                "3",
                "AUTH",
                Objects.requireNonNullElse(login.user(), "default"),
                login.password());
    if (error == null) {
      return true;
    }
    // Valkey wants the password before it admits that it lacks a command.
    boolean lacksResp3 =
        switch (error.code()) {
          case "NOPROTO", "ERR" -> true;
          case "NOAUTH" -> login != null;
          default -> false;
        };
    if (!lacksResp3) {
      require(error);
    } else if (wanted == Protocol.RESP3) {
      throw new ProtocolException("the server does not speak RESP3");
    }
    return false;
  }

  /** Returns the error, if any, but throws if the server is turning the connection away. */
  private static Reply.@Nullable Failure send(Wire wire, String... words) throws IOException {
    Reply reply = wire.exchange(Message.of(Job.ofClient(Command.of(words)))).get(0);
    if (!(reply instanceof Reply.Failure error)) {
      return null;
    }
    if (error.code().equals("DENIED") || error.message().startsWith(TOO_MANY_CLIENTS)) {
      require(error);
    }
    return error;
  }

  /** Never quotes the error: a server that lacks a command repeats it, password and all. */
  private static void require(Reply.@Nullable Failure error) throws ProtocolException {
    if (error != null) {
      throw new ProtocolException(explain(error.message()));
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
    } else if (error.startsWith("ERR DB index") || error.startsWith("ERR SELECT")) {
      return "the server has no such database";
    } else if (error.startsWith(TOO_MANY_CLIENTS)) {
      return "the server has too many clients";
    } else if (error.startsWith("ERR AUTH")) {
      return "the server has no password, but one was given";
    }
    return "the server answered the handshake with " + code;
  }
}

package dev.rubric.internal.wire;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketException;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** Why an attempt came to nothing, in words that hold no value or secret. */
public record Trouble(String what, @Nullable Throwable cause) {
  private static final String HUNG_UP = "the server closed the connection";

  public static Trouble of(String what) {
    return new Trouble(what, null);
  }

  /** Describes what reading or writing a socket threw. */
  public static Trouble of(Throwable thrown) {
    Throwable cause = thrown;
    if (thrown instanceof JedisConnectionException) {
      if (thrown.getCause() instanceof IOException io) {
        cause = io;
      } else {
        // Jedis's own message may repeat what the server sent.
        boolean ended = String.valueOf(thrown.getMessage()).contains("end of stream");
        return of(ended ? HUNG_UP : "a reply is not valid RESP");
      }
    }
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof ProtocolException) {
      return of(message);
    }
    boolean reset = cause instanceof SocketException && message.startsWith("Connection reset");
    return new Trouble(reset ? HUNG_UP : cause.toString(), cause);
  }

  /** Returns an error's first word if it looks like a code, since a script chooses its own. */
  public static String codeOf(String error) {
    String code = error.split(" ", 2)[0];
    return code.matches("[A-Z_]{2,32}") ? code : "an error";
  }

  /** Returns the same trouble, saying where it was. */
  public Trouble at(Object place) {
    return new Trouble(place + ": " + what, cause);
  }

  public boolean isHangUp() {
    return what.equals(HUNG_UP);
  }
}

package dev.rubric.internal.connection;

import dev.rubric.internal.config.Access;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.stats.Counter;
import dev.rubric.internal.wire.DialException;
import dev.rubric.internal.wire.Greeting;
import dev.rubric.internal.wire.Trouble;
import dev.rubric.internal.wire.Wire;
import java.net.InetAddress;
import java.time.Duration;

/** Opens and drops the wires to one server, and keeps the counters and the observer informed. */
public record Endpoint(
    Environment environment, Address address, Access access, Greeting greeting, Observer observer) {

  /** Hears how the server is doing. Its methods must not block. */
  public interface Observer {
    /** A connection was opened to this IP address. */
    default void reached(InetAddress peer) {}

    /** A connection broke. That alone says little about the server. */
    default void connectionLost() {}

    /** The server cannot be reached, or does not answer. */
    default void failed(Trouble trouble) {}
  }

  /** Returns the same for connections that are quick to give up, and so prove nothing by it. */
  Endpoint blameless() {
    Observer lenient =
        new Observer() {
          @Override
          public void connectionLost() {
            observer.connectionLost();
          }

          @Override
          public void failed(Trouble trouble) {
            observer.connectionLost();
          }
        };
    return new Endpoint(environment, address, access, greeting, lenient);
  }

  Wire dial() throws DialException {
    Wire wire;
    try {
      wire = environment.dialer().dial(address, access, greeting);
    } catch (DialException e) {
      environment.counters().add(Counter.CONNECTIONS_FAILED);
      observer.failed(e.trouble());
      throw e;
    }
    environment.counters().add(Counter.CONNECTIONS_TOTAL);
    InetAddress peer = wire.peer();
    if (peer != null) {
      observer.reached(peer);
    }
    return wire;
  }

  /** Closes a wire, and returns whether it was open. Only the first reason counts. */
  boolean drop(Wire wire, Counter reason) {
    boolean wasOpen = wire.close();
    if (wasOpen) {
      environment.counters().add(reason);
    }
    return wasOpen;
  }

  /** Closes a wire whose read or write threw, and returns whether it broke by itself. */
  boolean dropBroken(Wire wire, Trouble trouble) {
    Counter reason =
        trouble.isHangUp()
            ? Counter.CONNECTIONS_DROPPED_HUNG_UP
            : Counter.CONNECTIONS_DROPPED_ERROR;
    boolean wasOpen = drop(wire, reason);
    if (wasOpen) {
      observer.connectionLost();
    }
    return wasOpen;
  }

  /** Closes a wire on which nobody waits for the replies that are due. */
  void dropAbandoned(Wire wire, boolean timedOut) {
    if (drop(wire, Counter.CONNECTIONS_DROPPED_TIMEOUT) && timedOut) {
      observer.failed(Trouble.of("it does not answer"));
    }
  }

  boolean isTooOld(Wire wire) {
    Duration maxAge = environment.settings().connections().maxAge();
    return maxAge != null && wire.ageNanos(System.nanoTime()) > maxAge.toNanos();
  }
}

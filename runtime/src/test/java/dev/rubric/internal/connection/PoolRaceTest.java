package dev.rubric.internal.connection;

import static dev.rubric.internal.Races.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Redis;
import dev.rubric.internal.Client;
import dev.rubric.internal.Races;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.thread.Threads;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.datastructures.Validate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A pool of one connection, to a peer that answers every command with PONG. */
public class PoolRaceTest {
  private static ServerSocket peer;
  private static Redis client;
  private static Pool pool;
  private static Couriers couriers;

  @BeforeAll
  static void open() throws IOException {
    peer = new ServerSocket(0, 64, InetAddress.getLoopbackAddress());
    Address address = new Address.Tcp(peer.getInetAddress().getHostAddress(), peer.getLocalPort());
    client = Redis.connect("redis://" + address + "?lazy=true&connectTimeout=20s");
    Environment environment = ((Client) client).dispatcher().environment();
    environment.threads().start(() -> accept(environment.threads()));
    Endpoint endpoint =
        new Endpoint(
            environment,
            address,
            environment.settings().access(),
            wire -> {},
            new Endpoint.Observer() {});
    pool = new Pool(endpoint, 1, () -> couriers.serve());
    couriers = new Couriers(environment, pool);
  }

  @AfterAll
  static void close() throws IOException {
    peer.close();
    client.close();
  }

  @Test
  void aHoldThatIsGivenUpNeitherLeaksItsPermitNorHarmsTheNextCall() {
    Races.stress(CallAgainstHold.class, 1_000, "call", "holdAndGiveUp");
  }

  public static class CallAgainstHold {
    private static final AtomicInteger RUNS = new AtomicInteger();

    private boolean answered;

    public void call() {
      Probe probe = new Probe();
      if (!pool.tryCarry(probe)) {
        couriers.submit(probe, probe);
      }
      answered = probe.wasAnswered.join();
    }

    /** It gives up a little later each run, so before, during and after the hand-over. */
    public void holdAndGiveUp() {
      Hold hold = new Hold();
      Probe watch =
          new Probe() {
            @Override
            protected Hold hold() {
              return hold;
            }
          };
      int run = RUNS.incrementAndGet();
      couriers.submit(watch, watch);
      for (long until = System.nanoTime() + run % 20 * 10_000L; System.nanoTime() - until < 0; ) {
        Thread.onSpinWait();
      }
      watch.stop(false);
      hold.release(true);
    }

    @Validate
    public void check() {
      require(answered, "the other call is answered");
      while (!pool.tryReserve()) {
        Thread.onSpinWait();
      }
      require(!pool.tryReserve(), "there is one permit");
      pool.unreserve();
    }
  }

  private static void accept(Threads threads) {
    try {
      while (true) {
        Socket socket = peer.accept();
        threads.start(() -> answer(socket));
      }
    } catch (IOException e) {
      // The test is over.
    }
  }

  private static void answer(Socket accepted) {
    try (Socket socket = accepted) {
      InputStream in = new BufferedInputStream(socket.getInputStream());
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (next == '*') {
          socket.getOutputStream().write("+PONG\r\n".getBytes(UTF_8));
        }
      }
    } catch (IOException e) {
      // The client has dropped the connection.
    }
  }
}

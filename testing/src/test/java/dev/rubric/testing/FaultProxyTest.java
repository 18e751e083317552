package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FaultProxyTest {
  @AutoClose private final RedisServer server = RedisServer.start();
  @AutoClose private final FaultProxy proxy = FaultProxy.to(server.port());

  @Test
  void cutsRefusesAndAcceptsAgain() throws IOException {
    try (Socket first = connect()) {
      proxy.refuse();
      assertThatThrownBy(this::connect).isInstanceOf(ConnectException.class);
      assertThat(proxy.openConnections()).isEqualTo(1);
      proxy.cut();
      assertThat(first.getInputStream().read()).isEqualTo(-1);
      assertThat(proxy.openConnections()).isZero();
    }
    proxy.accept();
    connect().close();
    assertThat(proxy.acceptedConnections()).isEqualTo(2);
    await().until(() -> proxy.openConnections() == 0);
  }

  @Test
  void refusesAndAcceptsWhileAnotherThreadStartsProcesses() throws Exception {
    FutureTask<Void> starting =
        new FutureTask<>(
            () -> {
              for (int i = 0; i < 200; i++) {
                new ProcessBuilder("true").start().waitFor();
              }
              return null;
            });
    new Thread(starting).start();
    while (!starting.isDone()) {
      proxy.refuse();
      assertThatThrownBy(this::connect).isInstanceOf(ConnectException.class);
      proxy.accept();
    }
    starting.get();
    connect().close();
  }

  @Test
  void halfClosesAndStillForwardsRequests() throws IOException {
    try (Socket socket = connect()) {
      proxy.halfClose();
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
      send(socket, "INCR n\r\n");
      await().until(() -> "1".equals(server.call("GET", "n")));
    }
    await().until(() -> proxy.openConnections() == 0);
  }

  @Test
  void sparesConnectionsThatLackTheText() throws IOException {
    proxy.affectOnly("victim");
    try (Socket spared = connect();
        Socket victim = connect()) {
      send(victim, "CLIENT SETNAME victim\r\n");
      assertReply(victim, "+OK\r\n");
      proxy.holdRequests();
      proxy.holdReplies();
      proxy.dropReplyTo("INCR");
      proxy.silence();
      proxy.cut();
      assertThat(victim.getInputStream().read()).isEqualTo(-1);
      send(spared, "INCR n\r\n");
      assertReply(spared, ":1\r\n");
    }
  }

  @Test
  void holdsRequests() throws IOException {
    try (Socket socket = connect()) {
      proxy.holdRequests();
      send(socket, "INCR n\r\n");
      assertNoReply(socket);
      assertThat(server.call("GET", "n")).isNull();
      proxy.release();
      assertReply(socket, ":1\r\n");
    }
  }

  @Test
  void holdsReplies() throws IOException {
    try (Socket socket = connect()) {
      proxy.holdReplies();
      send(socket, "INCR n\r\n");
      await().until(() -> "1".equals(server.call("GET", "n")));
      assertNoReply(socket);
      proxy.release();
      assertReply(socket, ":1\r\n");
    }
  }

  @Test
  void dropsOneReplyEvenIfTheTextArrivesInPieces() throws IOException {
    proxy.dropReplyTo("INCR");
    try (Socket socket = connect()) {
      send(socket, "PING\r\nIN");
      assertReply(socket, "+PONG\r\n");
      send(socket, "CR n\r\n");
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }
    try (Socket socket = connect()) {
      send(socket, "INCR n\r\n");
      assertReply(socket, ":2\r\n");
    }
  }

  @Test
  void aDroppedRequestRunsEvenBehindOthers() throws IOException {
    proxy.dropReplyTo("INCR");
    try (Socket socket = connect()) {
      send(socket, "PING\r\n".repeat(5_000) + "INCR n\r\n");
      assertThat(socket.getInputStream().readAllBytes()).asString().doesNotContain(":1");
      assertThat(server.call("GET", "n")).isEqualTo("1");
    }
  }

  @Test
  void silencesOnlyOpenConnections() throws IOException {
    try (Socket old = connect()) {
      proxy.silence();
      send(old, "INCR n\r\n");
      connect().close();
      assertThat(server.call("GET", "n")).isNull();
      server.kill();
      assertNoReply(old);
    }
  }

  @Test
  void pointsNewConnectionsElsewhere() throws IOException {
    try (RedisServer other = RedisServer.start();
        Socket old = connect()) {
      other.call("SET", "n", "7");
      proxy.pointTo(other.port());
      try (Socket fresh = connect()) {
        send(fresh, "INCR n\r\n");
        assertReply(fresh, ":8\r\n");
      }
      send(old, "INCR n\r\n");
      assertReply(old, ":1\r\n");
    }
  }

  @Test
  void leavesNoThreadEvenWhileHolding() throws IOException {
    try (Socket socket = connect()) {
      proxy.holdRequests();
      send(socket, "PING\r\n");
      proxy.close();
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("fault-proxy-" + proxy.port()));
  }

  private Socket connect() throws IOException {
    Socket socket = new Socket(Port.loopback(), proxy.port());
    send(socket, "PING\r\n");
    assertReply(socket, "+PONG\r\n");
    return socket;
  }

  private static void send(Socket socket, String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
  }

  private static void assertReply(Socket socket, String expected) throws IOException {
    socket.setSoTimeout(10_000);
    assertThat(socket.getInputStream().readNBytes(expected.length()))
        .asString()
        .isEqualTo(expected);
  }

  private static void assertNoReply(Socket socket) throws IOException {
    socket.setSoTimeout(100);
    assertThatThrownBy(socket.getInputStream()::read).isInstanceOf(SocketTimeoutException.class);
  }
}

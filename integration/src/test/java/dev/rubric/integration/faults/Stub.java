package dev.rubric.integration.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rubric.Redis;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scripted peer on loopback. Unless told otherwise it acts like a RESP3 primary on which each key
 * holds its own name, so a reply shows whose it is. Text stands for bytes, one character each.
 */
final class Stub implements AutoCloseable {
  /** What the stub does with a connection. Closing the stream hangs up. */
  interface Act {
    void on(OutputStream connection) throws IOException;
  }

  private record Rule(String start, AtomicLong usesLeft, Act act) {}

  private record Request(String text, OutputStream connection) {}

  private final ServerSocket listener;
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
  private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
  private final List<Rule> rules = new CopyOnWriteArrayList<>();

  Stub() {
    try {
      listener = new ServerSocket(0, 256, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    inBackground(this::accept);
  }

  static Act sending(String bytes) {
    return connection -> connection.write(bytes.getBytes(ISO_8859_1));
  }

  /** Encodes a list as an array, a number as an integer and all else as a string. */
  static String resp(Object value) {
    if (value instanceof List<?> list) {
      return "*"
          + list.size()
          + "\r\n"
          + list.stream().map(Stub::resp).collect(Collectors.joining());
    }
    return value instanceof Number
        ? ":" + value + "\r\n"
        : "$" + value.toString().length() + "\r\n" + value + "\r\n";
  }

  static String push(Object... elements) {
    return ">" + resp(List.of(elements)).substring(1);
  }

  String host() {
    return listener.getInetAddress().getHostAddress();
  }

  int port() {
    return listener.getLocalPort();
  }

  String address() {
    return host() + ":" + port();
  }

  /** Connects with limits that a slow machine cannot reach. */
  Redis connect(String settings) {
    return Redis.connect("redis://" + address() + "?timeout=30s&connectTimeout=20s&" + settings);
  }

  /** Answers the commands that start with these words. A later rule beats an earlier one. */
  void always(String start, String reply) {
    until(start, sending(reply));
  }

  /** Acts on each such command until the returned action is run. */
  Runnable until(String start, Act act) {
    AtomicLong usesLeft = new AtomicLong(Long.MAX_VALUE);
    rules.add(0, new Rule(start, usesLeft, act));
    return () -> usesLeft.set(0);
  }

  void once(String start, Act act) {
    rules.add(0, new Rule(start, new AtomicLong(1), act));
  }

  /** Acts, unasked, on the connection that last sent such a command. */
  void after(String start, Act act) {
    try {
      act.on(received(start).reduce((earlier, later) -> later).orElseThrow().connection());
    } catch (IOException e) {
      // The client may hang up before it has read everything.
    }
  }

  long count(String start) {
    return received(start).count();
  }

  void actAsClusterNode() {
    always("HELLO", resp(List.of("mode", "cluster")));
    always("CLUSTER SLOTS", resp(List.of(owning(0, 16383))));
  }

  /** Returns a row of CLUSTER SLOTS. */
  List<?> owning(int first, int last) {
    return List.of(first, last, List.of(host(), port(), "node-" + port()));
  }

  void actAsSentinelOf(Object host, Object port, int epoch) {
    always("SENTINEL REPLICAS", resp(List.of()));
    always("SENTINEL GET-MASTER-ADDR-BY-NAME", resp(List.of(host, port)));
    always("SENTINEL MASTER", resp(List.of("config-epoch", epoch)));
  }

  @Override
  public void close() {
    try {
      listener.close();
      for (Socket socket : sockets) {
        socket.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Stream<Request> received(String start) {
    return requests.stream().filter(request -> request.text().startsWith(start));
  }

  private void accept() throws IOException {
    while (true) {
      Socket socket = listener.accept();
      sockets.add(socket);
      inBackground(() -> serve(socket));
    }
  }

  private void serve(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    InputStream in = new BufferedInputStream(socket.getInputStream());
    while (true) {
      List<String> words = new ArrayList<>();
      for (int left = length(in); left > 0; left--) {
        words.add(new String(in.readNBytes(length(in)), ISO_8859_1));
        in.skipNBytes(2);
      }
      words.set(0, words.get(0).toUpperCase(Locale.ROOT));
      Request request = new Request(String.join(" ", words), socket.getOutputStream());
      requests.add(request);
      actFor(words).on(request.connection());
    }
  }

  private Act actFor(List<String> words) {
    String text = String.join(" ", words);
    for (Rule rule : rules) {
      if (text.startsWith(rule.start()) && rule.usesLeft().getAndDecrement() > 0) {
        return rule.act();
      }
    }
    return sending(usualReply(words));
  }

  private static String usualReply(List<String> words) {
    return switch (words.get(0)) {
      case "HELLO" -> resp(List.of("mode", "standalone", "role", "master"));
      case "ROLE" -> resp(List.of("master"));
      case "PING" -> "+PONG\r\n";
      case "GET" -> resp(words.get(1));
      case "BLPOP" -> resp(List.of(words.get(1), words.get(1)));
      case "PTTL" -> resp(-1);
      case "SUBSCRIBE" -> push("subscribe", words.get(1), 1);
      default -> resp(1);
    };
  }

  /** Reads a line such as {@code *2} or {@code $5}. */
  private static int length(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    return Integer.parseInt(line.substring(1).trim());
  }

  private interface Loop {
    void run() throws IOException;
  }

  private static void inBackground(Loop loop) {
    Thread thread =
        new Thread(
            () -> {
              try {
                loop.run();
              } catch (IOException e) {
                // One side has closed the socket.
              }
            },
            "stub");
    thread.setDaemon(true);
    thread.start();
  }
}

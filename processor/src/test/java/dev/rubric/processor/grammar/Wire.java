package dev.rubric.processor.grammar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rubric.testing.RedisServer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** A connection that keeps each reply's RESP type, which client libraries hide. */
public final class Wire implements AutoCloseable {
  /** A reply, by its type byte. Nil is {@code _} under both protocols, and a map is flat. */
  public record Reply(char type, String text, List<Reply> items) {
    public boolean isError() {
      return type == '-';
    }

    @Override
    public String toString() {
      return type + (items.isEmpty() ? text : items.toString());
    }
  }

  private final Socket socket;
  private final InputStream in;

  public Wire(RedisServer server, int protocol) throws IOException {
    socket = new Socket(server.host(), server.port());
    socket.setSoTimeout(30_000);
    socket.setTcpNoDelay(true);
    in = new BufferedInputStream(socket.getInputStream());
    call(List.of("HELLO", "" + protocol));
  }

  public Reply call(List<String> command) {
    return pipeline(List.of(command)).get(0);
  }

  public List<Reply> pipeline(List<List<String>> commands) {
    StringBuilder out = new StringBuilder();
    for (List<String> command : commands) {
      out.append('*').append(command.size()).append("\r\n");
      command.forEach(w -> out.append('$').append(w.length()).append("\r\n" + w + "\r\n"));
    }
    try {
      socket.getOutputStream().write(out.toString().getBytes(ISO_8859_1));
      return read(commands.size());
    } catch (IOException e) {
      throw new UncheckedIOException("Running " + commands, e);
    }
  }

  private List<Reply> read(int count) throws IOException {
    List<Reply> replies = new ArrayList<>();
    while (replies.size() < count) {
      String line = line();
      char type = line.charAt(0);
      String rest = line.substring(1);
      if (line.equals("$-1") || line.equals("*-1")) {
        replies.add(new Reply('_', "", List.of()));
      } else if (type == '$' || type == '=') {
        String text = new String(in.readNBytes(Integer.parseInt(rest)), ISO_8859_1);
        replies.add(new Reply('$', text + line(), List.of()));
      } else if (type == '*' || type == '~' || type == '%') {
        replies.add(new Reply(type, "", read(Integer.parseInt(rest) * (type == '%' ? 2 : 1))));
      } else {
        replies.add(new Reply(type, rest, List.of()));
      }
    }
    return replies;
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int b = in.read(); b != '\n'; b = in.read()) {
      if (b < 0) {
        throw new EOFException();
      }
      line.append((char) b);
    }
    return line.substring(0, line.length() - 1);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}

package dev.rubric.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.Arrays;
import java.util.List;
import redis.clients.jedis.util.RedisInputStream;

/**
 * Reads replies from Jedis's buffered stream. Unlike Jedis's own parser it tells a status from a
 * string, and it allocates for the bytes that arrive, not for the length that is announced. One
 * thread at a time.
 */
final class ReplyReader extends RedisInputStream {
  private static final int BUFFER_BYTES = 32 * 1024;
  private static final int MOST_DEPTH = 256;
  private static final int MOST_LINE_BYTES = 1 << 20;
  private static final int MOST_LENGTH = 1 << 30;
  private static final int TRUSTED_BYTES = 1 << 21;
  private static final int TRUSTED_ELEMENTS = 1 << 10;
  private static final int VERBATIM_PREFIX = "txt:".length();
  private static final Reply OK = new Reply.Status("OK");
  private static final byte[] OK_LINE = "OK\r\n".getBytes(UTF_8);

  ReplyReader(InputStream socket) {
    super(socket, BUFFER_BYTES);
  }

  /** Waits until a reply begins. */
  void awaitReply() throws IOException {
    while (peek((byte) '>')) {
      replyOrPush();
    }
  }

  Reply replyOrPush() throws IOException {
    if (!peek((byte) '>')) {
      return reply();
    }
    readByte();
    return new Reply.Array(elements(length(), 0));
  }

  boolean hasBuffered() {
    return count < limit;
  }

  Reply reply() throws IOException {
    return reply(0);
  }

  private Reply reply(int depth) throws IOException {
    while (true) {
      byte type = readByte();
      switch (type) {
        case '$' -> {
          int length = length();
          return length < 0 ? Reply.NIL : new Reply.Bulk(bytes(length));
        }
        case '*' -> {
          int length = length();
          return length < 0 ? Reply.NIL : new Reply.Array(elements(length, depth));
        }
        case ':' -> {
          return new Reply.Int(integer());
        }
        case '>' -> elements(length(), depth);
        case '|' -> elements(2L * length(), depth);
        default -> {
          return lessCommon(type, depth);
        }
      }
    }
  }

  private Reply lessCommon(byte type, int depth) throws IOException {
    return switch (type) {
      case '+' -> status();
      case '-' -> new Reply.Failure(new String(line(), UTF_8));
      case '!' -> new Reply.Failure(new String(bytes(length()), UTF_8));
      case ',' -> new Reply.Decimal(new String(line(), UTF_8));
      case '(' -> new Reply.Bulk(line());
      case '#' -> new Reply.Bool(readBooleanCrLf());
      case '%' -> new Reply.Pairs(elements(2L * length(), depth));
      case '~' -> new Reply.Members(elements(length(), depth));
      case '=' -> verbatim(bytes(length()));
      case '_' -> nil();
      default -> throw malformed();
    };
  }

  private Reply status() throws IOException {
    if (Arrays.equals(
        buf, count, Math.min(limit, count + OK_LINE.length), OK_LINE, 0, OK_LINE.length)) {
      count += OK_LINE.length;
      return OK;
    }
    return new Reply.Status(new String(line(), UTF_8));
  }

  private static Reply verbatim(byte[] bytes) throws IOException {
    if (bytes.length < VERBATIM_PREFIX) {
      throw malformed();
    }
    return new Reply.Bulk(Arrays.copyOfRange(bytes, VERBATIM_PREFIX, bytes.length));
  }

  private Reply nil() {
    readNullCrLf();
    return Reply.NIL;
  }

  private List<Reply> elements(long length, int depth) throws IOException {
    if (length < 0) {
      throw malformed();
    }
    if (depth == MOST_DEPTH) {
      throw new ProtocolException("a reply is nested more than " + MOST_DEPTH + " deep");
    }
    if (length == 2) {
      return List.of(reply(depth + 1), reply(depth + 1));
    }
    Reply[] elements = new Reply[(int) Math.min(length, TRUSTED_ELEMENTS)];
    for (int i = 0; i < length; i++) {
      if (i == elements.length) {
        elements = Arrays.copyOf(elements, (int) Math.min(Math.min(length, MOST_LENGTH), 4L * i));
      }
      elements[i] = reply(depth + 1);
    }
    return List.of(elements);
  }

  private byte[] bytes(int length) throws IOException {
    if (length < 0) {
      throw malformed();
    }
    if (length <= limit - count - 2 && endsLine(count + length)) {
      return take(length);
    }
    byte[] bytes = new byte[Math.min(length, TRUSTED_BYTES)];
    for (int filled = 0; filled < length; filled += fill(bytes, filled)) {
      if (filled == bytes.length) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(length, 4L * filled));
      }
    }
    readNullCrLf();
    return bytes;
  }

  /** The bulk of a large string goes straight from the socket to its array. */
  private int fill(byte[] bytes, int from) throws IOException {
    int wanted = bytes.length - from;
    int got = hasBuffered() || wanted < BUFFER_BYTES ? -1 : in.read(bytes, from, wanted);
    return got >= 0 ? got : read(bytes, from, wanted);
  }

  private boolean endsLine(int at) {
    return buf[at] == '\r' && buf[at + 1] == '\n';
  }

  /** Takes bytes that have arrived, and skips the line end after them. */
  private byte[] take(int length) {
    int from = count;
    count += length + 2;
    return Arrays.copyOfRange(buf, from, from + length);
  }

  private byte[] line() throws IOException {
    int end = count;
    while (end < limit && buf[end] != '\r') {
      end++;
    }
    return end + 1 < limit && endsLine(end) ? take(end - count) : lineInPieces();
  }

  private byte[] lineInPieces() throws IOException {
    byte[] line = new byte[16];
    int length = 0;
    for (byte next = readByte(); next != '\r'; next = readByte()) {
      if (length == MOST_LINE_BYTES) {
        throw new ProtocolException("a status or error is longer than 1 MiB");
      }
      if (length == line.length) {
        line = Arrays.copyOf(line, 2 * length);
      }
      line[length++] = next;
    }
    if (readByte() != '\n') {
      throw malformed();
    }
    return Arrays.copyOf(line, length);
  }

  private int length() throws IOException {
    // Most lengths have one or two digits, and have arrived whole.
    if (limit - count >= 4 && isDigit(buf[count])) {
      int first = buf[count] - '0';
      if (endsLine(count + 1)) {
        count += 3;
        return first;
      } else if (isDigit(buf[count + 1]) && endsLine(count + 2)) {
        count += 4;
        return 10 * first + buf[count - 3] - '0';
      }
    }
    long length = integer();
    if (length < -1 || length > MOST_LENGTH) {
      throw new ProtocolException("a reply announces a length that is negative or over 2^30");
    }
    return (int) length;
  }

  /** Counts downwards, since the negative range is the wider one. */
  private long integer() throws IOException {
    byte next = readByte();
    boolean negative = next == '-';
    if (negative) {
      next = readByte();
    }
    long value = 0;
    do {
      int digit = next - '0';
      if (!isDigit(next) || value < Long.MIN_VALUE / 10 || value * 10 - digit > 0) {
        throw malformed();
      }
      value = value * 10 - digit;
      next = readByte();
    } while (next != '\r');
    if (readByte() != '\n' || (!negative && value == Long.MIN_VALUE)) {
      throw malformed();
    }
    return negative ? value : -value;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  private static ProtocolException malformed() {
    return new ProtocolException("a reply is not valid RESP");
  }
}

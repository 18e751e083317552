package dev.rubric.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's strict UTF-8 coders, fed a chunk at a time. They work on a {@code char[]}, and one for
 * the whole of a large value would take twice its memory and three times as long.
 */
public final class Utf8 {
  private static final int CHUNK = 4096;
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  private Utf8() {}

  /** Returns null if the bytes are not UTF-8. */
  public static @Nullable String decode(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    char[] chunk = new char[Math.min(bytes.length, CHUNK)];
    if (bytes.length <= CHUNK) {
      return next(decoder, in, chunk);
    }
    StringJoiner text = new StringJoiner("");
    while (in.hasRemaining()) {
      String piece = next(decoder, in, chunk);
      if (piece == null) {
        return null;
      }
      text.add(piece);
    }
    return text.toString();
  }

  /** Returns null if the text holds half of a surrogate pair. */
  public static byte @Nullable [] encode(String text) {
    CharsetEncoder encoder = UTF_8.newEncoder();
    int length = text.length();
    char[] chunk = new char[Math.min(length, CHUNK)];
    ByteBuffer out = ByteBuffer.allocate(length);
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, CHUNK);
      text.getChars(done, done + count, chunk, 0);
      CharBuffer in = CharBuffer.wrap(chunk, 0, count);
      CoderResult result = encoder.encode(in, out, done + count == length);
      done += in.position();
      if (result.isError()) {
        return null;
      } else if (result.isOverflow()) {
        long most = out.position() + 3L * (length - done);
        out = ByteBuffer.allocate((int) Math.min(most, LARGEST_ARRAY)).put(out.flip());
      }
    }
    return out.hasRemaining() ? Arrays.copyOf(out.array(), out.position()) : out.array();
  }

  private static @Nullable String next(CharsetDecoder decoder, ByteBuffer in, char[] chunk) {
    CharBuffer out = CharBuffer.wrap(chunk);
    return decoder.decode(in, out, true).isError() ? null : new String(chunk, 0, out.position());
  }
}

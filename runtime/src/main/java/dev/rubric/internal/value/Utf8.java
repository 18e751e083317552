package dev.rubric.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's strict UTF-8 coders, fed a chunk at a time from buffers that each thread uses again.
 * New buffers for each value would triple the garbage of a long reply and the time of a large one.
 */
public final class Utf8 {
  /** All that a thread gets until it needs more, since a virtual one may make a single call. */
  private static final int FIRST_CHUNK = 128;

  private static final int CHUNK = 4096;
  private static final int MOST_BYTES_A_CHAR = 3;
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  /** Weak, so that a pooled thread does not keep this library's class loader alive. */
  private static final ThreadLocal<WeakReference<Utf8>> OWN = new ThreadLocal<>();

  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final CharsetEncoder encoder = UTF_8.newEncoder();
  private final ByteBuffer bytes;
  private final CharBuffer chars;

  private Utf8(int chunk) {
    bytes = ByteBuffer.allocate(MOST_BYTES_A_CHAR * chunk);
    chars = CharBuffer.allocate(chunk);
  }

  /** Returns null if the bytes are not UTF-8. */
  public static @Nullable String decode(byte[] source) {
    Utf8 own = own(source.length);
    own.decoder.reset();
    if (source.length <= CHUNK) {
      return own.decodeChunk(source, 0);
    }
    StringJoiner text = new StringJoiner("");
    for (int done = 0; done < source.length; done += own.bytes.position()) {
      String piece = own.decodeChunk(source, done);
      if (piece == null) {
        return null;
      }
      text.add(piece);
    }
    return text.toString();
  }

  /** Returns null if the text holds half of a surrogate pair. */
  public static byte @Nullable [] encode(String text) {
    Utf8 own = own(text.length());
    own.encoder.reset();
    byte[] out = new byte[text.length()];
    int size = 0;
    for (int done = 0; done < text.length(); done += own.chars.position()) {
      if (own.encodeChunk(text, done).isError()) {
        return null;
      }
      int more = own.bytes.position();
      if (more > out.length - size) {
        long most = size + (long) MOST_BYTES_A_CHAR * (text.length() - done);
        out = Arrays.copyOf(out, (int) Math.min(most, LARGEST_ARRAY));
      }
      System.arraycopy(own.bytes.array(), 0, out, size, more);
      size += more;
    }
    return size == out.length ? out : Arrays.copyOf(out, size);
  }

  private static Utf8 own(int length) {
    WeakReference<Utf8> kept = OWN.get();
    Utf8 own = kept == null ? null : kept.get();
    if (own == null || own.chars.capacity() < Math.min(length, CHUNK)) {
      own = new Utf8(length <= FIRST_CHUNK ? FIRST_CHUNK : CHUNK);
      OWN.set(new WeakReference<>(own));
    }
    return own;
  }

  private @Nullable String decodeChunk(byte[] source, int from) {
    int count = Math.min(source.length - from, CHUNK);
    System.arraycopy(source, from, bytes.array(), 0, count);
    boolean last = from + count == source.length;
    return decoder.decode(bytes.clear().limit(count), chars.clear(), last).isError()
        ? null
        : new String(chars.array(), 0, chars.position());
  }

  private CoderResult encodeChunk(String text, int from) {
    int count = Math.min(text.length() - from, CHUNK);
    text.getChars(from, from + count, chars.array(), 0);
    return encoder.encode(chars.clear().limit(count), bytes.clear(), from + count == text.length());
  }
}

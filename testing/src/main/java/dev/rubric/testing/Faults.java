package dev.rubric.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.ConcurrentLinkedQueue;

/** The faults that apply to all connections of one proxy. */
final class Faults {
  final Gate requests = new Gate();
  final Gate replies = new Gate();

  /** One character per byte, so that each can be sought in binary traffic. */
  private final ConcurrentLinkedQueue<String> drops = new ConcurrentLinkedQueue<>();

  /** What a connection must have sent to be affected. Empty if all are. */
  private volatile String mark = "";

  void dropReplyTo(String text) {
    drops.add(marker(text));
  }

  void affectOnly(String text) {
    mark = marker(text);
  }

  boolean affectsAll() {
    return mark.isEmpty();
  }

  boolean isMarked(byte[] traffic, int from, int to) {
    return !affectsAll() && endsIn(mark, traffic, from, to);
  }

  /** Takes the first waiting drop whose text ends in the new bytes. */
  boolean claimDrop(byte[] traffic, int from, int to) {
    for (String drop : drops) {
      if (endsIn(drop, traffic, from, to) && drops.remove(drop)) {
        return true;
      }
    }
    return false;
  }

  /**
   * The new bytes are {@code from} to {@code to}. The text may begin in the traffic before them.
   */
  private static boolean endsIn(String marker, byte[] traffic, int from, int to) {
    int start = Math.max(0, from - marker.length() + 1);
    return new String(traffic, start, to - start, ISO_8859_1).contains(marker);
  }

  private static String marker(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length == 0 || bytes.length > Link.LONGEST_MARKER) {
      throw new IllegalArgumentException("The text must have 1 to 1,024 bytes.");
    }
    return new String(bytes, ISO_8859_1);
  }
}

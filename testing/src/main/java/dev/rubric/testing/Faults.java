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

  void dropReplyTo(String text) {
    drops.add(new String(text.getBytes(UTF_8), ISO_8859_1));
  }

  /**
   * Takes the first waiting drop whose text ends in the new bytes, {@code from} to {@code to}. The
   * bytes before them are earlier traffic, in which the text may begin.
   */
  boolean claimDrop(byte[] traffic, int from, int to) {
    for (String drop : drops) {
      int start = Math.max(0, from - drop.length() + 1);
      if (new String(traffic, start, to - start, ISO_8859_1).contains(drop) && drops.remove(drop)) {
        return true;
      }
    }
    return false;
  }
}

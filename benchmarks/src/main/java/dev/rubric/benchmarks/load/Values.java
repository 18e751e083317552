package dev.rubric.benchmarks.load;

import dev.rubric.benchmarks.clients.Client;
import java.util.stream.IntStream;
import redis.clients.jedis.UnifiedJedis;

/** Distinct strings of one size, and their ids. Call numbers wrap around them. */
final class Values {
  private final String[] ids;
  private final String[] texts;

  /** The count is a power of two. */
  private Values(int count, int size) {
    ids = IntStream.range(0, count).mapToObj(Integer::toString).toArray(String[]::new);
    texts = IntStream.range(0, count).mapToObj(i -> text(i, size)).toArray(String[]::new);
  }

  static Values ofSize(int size) {
    return new Values(isLarge(size) ? 8 : 1024, size);
  }

  static boolean isLarge(int size) {
    return size > 10_000;
  }

  static String text(int number, int size) {
    String digits = Integer.toString(number);
    return digits + "x".repeat(size - digits.length());
  }

  int count() {
    return ids.length;
  }

  int index(int number) {
    return number & (ids.length - 1);
  }

  String id(int number) {
    return ids[index(number)];
  }

  String text(int number) {
    return texts[index(number)];
  }

  boolean areLarge() {
    return isLarge(texts[0].length());
  }

  void store(UnifiedJedis server) {
    for (int i = 0; i < count(); i++) {
      server.set(Client.VALUE + id(i), text(i));
    }
  }
}

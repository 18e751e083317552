package dev.rubric.benchmarks.workloads;

import dev.rubric.benchmarks.load.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** Distinct values, and their ids. Call numbers wrap around them. */
final class Values<T> {
  private static final int MANY = 1024;
  private static final int FEW = 8;

  private final String[] ids;
  private final List<T> values;

  /** The count is a power of two. */
  private Values(int count, IntFunction<T> value) {
    ids = IntStream.range(0, count).mapToObj(Integer::toString).toArray(String[]::new);
    values = new ArrayList<>(IntStream.range(0, count).mapToObj(value).toList());
  }

  static <T> Values<T> of(boolean large, IntFunction<T> value) {
    return new Values<>(large ? FEW : MANY, value);
  }

  /** Takes the size of each value in bytes. */
  static <T> Values<T> of(int size, IntFunction<T> value) {
    return of(size > 100_000, value);
  }

  static Values<String> ofSize(int size) {
    return of(size, i -> text(i, size));
  }

  static Values<Profile> profiles() {
    return of(false, Profile::numbered);
  }

  static String text(int number, int size) {
    String digits = Integer.toString(number);
    return digits + "x".repeat(size - digits.length());
  }

  static void storeTexts(Values<String> texts, UnifiedJedis server) {
    try (var pipeline = server.pipelined()) {
      texts.forEach((id, text) -> pipeline.set(Store.VALUE + id, text));
    }
  }

  static void storeProfiles(Values<Profile> profiles, UnifiedJedis server) {
    try (var pipeline = server.pipelined()) {
      profiles.forEach((id, profile) -> pipeline.hset(Store.PROFILE + id, profile.toHash()));
    }
  }

  private void forEach(BiConsumer<String, T> action) {
    IntStream.range(0, count()).forEach(i -> action.accept(id(i), get(i)));
  }

  int count() {
    return ids.length;
  }

  int index(long number) {
    return (int) number & (ids.length - 1);
  }

  String id(long number) {
    return ids[index(number)];
  }

  /** Returns the key of a string, built anew as an application would. */
  String key(long number) {
    return Store.VALUE.concat(id(number));
  }

  T get(long number) {
    return values.get(index(number));
  }

  Workload.Pace pace() {
    return count() == FEW ? Workload.Pace.MILLISECONDS : Workload.Pace.MICROSECONDS;
  }

  /** A short run may not reach every id, but it always writes the first. */
  boolean wereWritten(Function<String, @Nullable Object> read) {
    return IntStream.range(0, count())
        .allMatch(
            i -> {
              Object stored = read.apply(id(i));
              return stored == null ? i > 0 : stored.equals(get(i));
            });
  }
}

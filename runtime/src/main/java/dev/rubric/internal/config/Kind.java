package dev.rubric.internal.config;

import dev.rubric.Protocol;
import dev.rubric.annotations.ReadFrom;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A kind of setting: how its text is read, and which values are allowed. */
enum Kind {
  FLAG("true or false"),
  COUNT("a whole number from 0 to 2147483647"),
  TWO_OR_MORE("a whole number from 2 to 2147483647"),
  SIZE("a size of at least 1 byte, such as 64MiB"),
  TIME("a duration from 1ms to 365d, with its unit, such as 250ms or 2s"),
  TIME_OR_ZERO("a duration from 0 to 365d, with its unit, such as 250ms or 2s"),
  PROTOCOL("auto, resp2 or resp3"),
  READ_FROM("primary, replica, prefer_replica or nearest"),
  NAME("one word of printable ASCII characters"),
  TEXT("text"),
  SECRET("text"),
  FILE("a path, and not the text of a PEM file"),
  SUBNETS("a list of rules"),
  SENTINELS("a list of addresses"),
  OBJECT("given to the builder");

  private final String expected;

  Kind(String expected) {
    this.expected = expected;
  }

  /** Ends the sentence "It must be...". */
  String expected() {
    return expected;
  }

  /** The value that {@code text} spells, of the type that the builder passes, or null. */
  @Nullable Object read(String text) {
    return switch (this) {
      case FLAG -> Literals.flag(text);
      case COUNT, TWO_OR_MORE -> count(text);
      case SIZE -> Literals.size(text);
      case TIME, TIME_OR_ZERO -> Literals.duration(text);
      case PROTOCOL ->
          Literals.choice(Literals.whole(text) < 0 ? text : "resp" + text, Protocol.values());
      case READ_FROM -> Literals.choice(text, ReadFrom.values());
      case NAME, TEXT, SECRET -> text;
      case FILE -> path(text);
      case SUBNETS -> Subnets.parse(text);
      case SENTINELS -> Hosts.sentinels(text);
      case OBJECT -> null;
    };
  }

  boolean allows(Object value) {
    return switch (this) {
      case COUNT -> (int) value >= 0;
      case TWO_OR_MORE -> (int) value >= 2;
      case SIZE -> (long) value > 0;
      // Sockets count in milliseconds and read zero as "for ever".
      case TIME -> within((Duration) value, Duration.ofMillis(1));
      case TIME_OR_ZERO -> within((Duration) value, Duration.ZERO);
      case READ_FROM -> !value.equals(ReadFrom.INHERIT);
      case NAME -> isWord((String) value);
      // Messages show paths, so a key pasted in place of one must stop here.
      case FILE -> !value.toString().isBlank() && !value.toString().contains("-----BEGIN");
      case FLAG, PROTOCOL, TEXT, SECRET, SUBNETS, SENTINELS, OBJECT -> true;
    };
  }

  /** The upper bound keeps sums of deadlines in nanoseconds far from overflow. */
  private static boolean within(Duration time, Duration least) {
    return time.compareTo(least) >= 0 && time.compareTo(Duration.ofDays(365)) <= 0;
  }

  private static boolean isWord(String text) {
    return !text.isEmpty() && Literals.allOf(text, true, "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~");
  }

  private static int count(String text) {
    long count = Literals.whole(text);
    return count > Integer.MAX_VALUE ? -1 : (int) count;
  }

  private static @Nullable Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      return null;
    }
  }
}

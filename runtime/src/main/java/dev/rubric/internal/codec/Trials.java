package dev.rubric.internal.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;

/**
 * Reads back the first value that a codec writes, and the first to hold each class that {@link
 * DeclaredType} reports, because Jackson writes many types that it cannot read.
 *
 * <p>An entry of {@code untried} belongs to its thread, for the length of one write. A class passes
 * only once a document that holds it has been read.
 */
final class Trials {
  private static final byte[] NULL = "null".getBytes(US_ASCII);

  final DeclaredType.Place root;
  private final Class<?> own;
  private final Set<Class<?>> passed = ConcurrentHashMap.newKeySet();
  private final Map<Thread, Set<Class<?>>> untried = new ConcurrentHashMap<>();
  private volatile boolean anyPassed;

  Trials(JavaType type) {
    own = type.getRawClass();
    root = DeclaredType.Place.of(type, false);
  }

  byte[] write(ObjectWriter writer, Object value, ObjectReader reader) {
    byte[] bytes;
    Set<Class<?>> met;
    try {
      bytes = writer.writeValueAsBytes(value);
    } finally {
      met = untried.isEmpty() ? null : untried.remove(Thread.currentThread());
    }
    if (Arrays.equals(bytes, NULL)) {
      throw new Unfit("it would be JSON's null, which is not read: put it in a record");
    }
    if (met != null || !anyPassed) {
      readBack(reader, bytes);
      passed.addAll(met == null ? Set.of() : met);
      anyPassed = true;
    }
    return bytes;
  }

  /** Notes that the value that this thread is writing holds an instance of the class. */
  void meet(Class<?> type) {
    if (type != own && !passed.contains(type)) {
      untried.computeIfAbsent(Thread.currentThread(), thread -> new HashSet<>()).add(type);
    }
  }

  private static void readBack(ObjectReader reader, byte[] bytes) {
    try {
      reader.readValue(bytes);
    } catch (RuntimeException e) {
      throw new Unfit(
          "it could not be read back"
              + Jackson.why(e)
              + ": use records, classes with a @JsonCreator or a constructor without parameters,"
              + " and map keys that are text, numbers or enums");
    }
  }
}

package dev.rubric.testing.mock;

import dev.rubric.GeoPoint;
import dev.rubric.Reply;
import dev.rubric.Scored;
import dev.rubric.StreamEntry;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a test's values into the replies that a server would give. */
final class Replies {
  private Replies() {}

  static Reply of(@Nullable Object value) {
    if (value == null) {
      return Reply.NIL;
    } else if (value instanceof Reply reply) {
      return reply;
    } else if (value instanceof Optional<?> optional) {
      return of(optional.orElse(null));
    } else if (value instanceof Integer || value instanceof Long) {
      return new Reply.Int(((Number) value).longValue());
    } else if (value instanceof Boolean flag) {
      return new Reply.Int(flag ? 1 : 0);
    } else if (value instanceof Collection<?> elements) {
      return new Reply.Array(elements.stream().map(Replies::of).toList());
    } else if (value.getClass().isArray() && !(value instanceof byte[])) {
      return new Reply.Array(
          IntStream.range(0, Array.getLength(value))
              .mapToObj(i -> of(Array.get(value, i)))
              .toList());
    } else if (value instanceof Map<?, ?> map) {
      List<Reply> keysAndValues = new ArrayList<>();
      map.forEach((key, each) -> keysAndValues.addAll(List.of(of(key), of(each))));
      return new Reply.Pairs(keysAndValues);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return pair(entry.getKey(), entry.getValue());
    } else if (value instanceof Scored<?> scored) {
      return pair(scored.value(), scored.score());
    } else if (value instanceof StreamEntry<?> entry) {
      return pair(entry.id(), entry.body());
    } else if (value instanceof GeoPoint point) {
      return pair(point.longitude(), point.latitude());
    } else if (value instanceof Record record) {
      return of(fields(record));
    }
    return value.equals("OK") ? new Reply.Status("OK") : new Reply.Bulk(Plain.bytes(value));
  }

  private static Reply pair(@Nullable Object first, @Nullable Object second) {
    return new Reply.Array(List.of(of(first), of(second)));
  }

  /** A hash has no field for an absent component. */
  private static Map<String, Reply> fields(Record record) {
    Map<String, Reply> fields = new LinkedHashMap<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      Method accessor = component.getAccessor();
      accessor.trySetAccessible();
      try {
        Reply reply = of(accessor.invoke(record));
        if (!reply.isNil()) {
          fields.put(component.getName(), reply);
        }
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException("Cannot read " + accessor + ". Give a Map instead.", e);
      }
    }
    return fields;
  }
}

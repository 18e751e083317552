package dev.rubric.internal.codec;

import dev.rubric.Codec;
import java.lang.reflect.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.exc.InvalidDefinitionException;
import tools.jackson.databind.exc.InvalidTypeIdException;

/** JSON for one type. Jackson's exceptions quote values and map keys, so none of them gets out. */
public final class Jackson<T> implements Codec<T> {
  private final String typeName;
  private final ObjectReader reader;
  private final ObjectWriter writer;
  private final @Nullable Trials trials;

  public Jackson(ObjectMapper mapper, Type type) {
    this(mapper, type, false);
  }

  private Jackson(ObjectMapper mapper, Type type, boolean checked) {
    JavaType resolved = mapper.constructType(Objects.requireNonNull(type, "type"));
    typeName = type.getTypeName();
    reader = mapper.readerFor(resolved);
    ObjectWriter plain = mapper.writerFor(resolved);
    trials = checked ? new Trials(resolved) : null;
    writer = trials == null ? plain : plain.withAttribute(Trials.class, trials);
  }

  public static <T> Codec<T> pinned(Type type) {
    return new Jackson<>(PinnedMapper.INSTANCE, type, true);
  }

  @Override
  public byte[] encode(T value) {
    try {
      Objects.requireNonNull(value);
      return trials == null ? writer.writeValueAsBytes(value) : trials.write(writer, value, reader);
    } catch (RuntimeException | Error e) {
      throw new Unfit("the value cannot be written as JSON of " + typeName + why(e));
    }
  }

  @Override
  public T decode(byte[] bytes) {
    T value;
    try {
      value = reader.readValue(bytes);
    } catch (RuntimeException | Error e) {
      throw new Unfit("the value is not JSON of " + typeName + why(e));
    }
    if (value == null) {
      throw new Unfit("the value is JSON's null, not " + typeName);
    }
    return value;
  }

  /** Returns the reason in brackets, in words that hold no value. */
  static String why(Throwable e) {
    Guard.rethrowIfFatal(e);
    if ((e instanceof Unfit ? e : e.getCause()) instanceof Unfit own) {
      return " (" + own.getMessage() + ")";
    }
    if (e instanceof InvalidTypeIdException id && id.getBaseType() != null) {
      String type = id.getBaseType().getRawClass().getName();
      return " (the type id names no known subtype of " + type + ": list it in @JsonSubTypes)";
    }
    if (e instanceof InvalidDefinitionException definition && definition.getType() != null) {
      String type = definition.getType().getRawClass().getName();
      return " (Jackson cannot map " + type + " with these settings)";
    }
    if (e instanceof StreamConstraintsException) {
      return " (it is nested too deeply, or a part of it is too long)";
    }
    long offset =
        e instanceof JacksonException jackson && jackson.getLocation() != null
            ? jackson.getLocation().getByteOffset()
            : -1;
    return " (" + e.getClass().getSimpleName() + (offset < 0 ? "" : " near byte " + offset) + ")";
  }
}

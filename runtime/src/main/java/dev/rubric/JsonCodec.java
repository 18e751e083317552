package dev.rubric;

import dev.rubric.internal.codec.Jackson;
import java.util.Objects;
import java.util.function.Supplier;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.ObjectMapper;

/**
 * Makes codecs that store JSON, as {@code @Json} does. They need Jackson 3.1 or later ({@code
 * tools.jackson.core:jackson-databind}); without it, making one throws {@link
 * IllegalStateException}. Make each codec once.
 *
 * <p>Without a mapper, the settings are fixed, so that later releases read the same bytes, and no
 * class name is taken from data. A type that could not be read back, such as a subclass without a
 * type id, is refused at the write. The codecs throw {@link IllegalArgumentException}, which never
 * quotes a value. The document {@code null} is refused.
 */
@SuppressWarnings(
    "exports") // Were Jackson required transitively, every user's build would need it.
public final class JsonCodec {
  private JsonCodec() {}

  /** Returns a codec for a class without type arguments. */
  public static <T> Codec<T> of(Class<T> type) {
    return linked(() -> Jackson.pinned(type));
  }

  /** Returns a codec for any type, as in {@code of(new TypeReference<List<Item>>() {})}. */
  public static <T> Codec<T> of(TypeReference<T> type) {
    return linked(() -> Jackson.pinned(type.getType()));
  }

  /** Returns a codec for a class, with your mapper and none of Rubric's settings. */
  public static <T> Codec<T> of(ObjectMapper mapper, Class<T> type) {
    return new Jackson<>(Objects.requireNonNull(mapper, "mapper"), type);
  }

  /** Returns a codec for any type, with your mapper and none of Rubric's settings. */
  public static <T> Codec<T> of(ObjectMapper mapper, TypeReference<T> type) {
    return new Jackson<>(Objects.requireNonNull(mapper, "mapper"), type.getType());
  }

  private static <T> Codec<T> linked(Supplier<Codec<T>> factory) {
    try {
      return factory.get();
    } catch (LinkageError e) {
      boolean annotations = String.valueOf(e.getMessage()).matches(".*jackson.annotation.*");
      throw new IllegalStateException(
          annotations
              ? "jackson-annotations is too old for this Jackson 3, as when Spring Boot chooses it. Take a newer jackson-annotations, or an older tools.jackson.core:jackson-databind."
              : "JSON needs Jackson 3.1 or later: add tools.jackson.core:jackson-databind to the dependencies.",
          e);
    }
  }
}

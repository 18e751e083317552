package dev.rubric.internal.codec;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.ser.std.DelegatingSerializer;

/**
 * Stands before a serializer without changing what it writes. A serializer that has no variant for
 * an annotation answers null, on which Jackson's own base class fails.
 */
abstract class CheckingSerializer extends DelegatingSerializer {
  CheckingSerializer(ValueSerializer<?> serializer) {
    super(serializer);
  }

  @Override
  public @Nullable ValueSerializer<?> withFormatOverrides(
      SerializationConfig config, JsonFormat.Value format) {
    return around(_delegatee.withFormatOverrides(config, format));
  }

  @Override
  public @Nullable ValueSerializer<?> withIgnoredProperties(Set<String> names) {
    return around(_delegatee.withIgnoredProperties(names));
  }

  private @Nullable ValueSerializer<?> around(@Nullable ValueSerializer<?> variant) {
    return variant == null ? null : newDelegatingInstance(variant);
  }
}

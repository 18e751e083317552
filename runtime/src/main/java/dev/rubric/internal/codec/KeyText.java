package dev.rubric.internal.codec;

import java.util.function.Function;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Spells a map key whose text would otherwise depend on the JDK or on Jackson's version. */
final class KeyText<T> extends ValueSerializer<T> {
  private final Function<T, String> text;

  KeyText(Function<T, String> text) {
    this.text = text;
  }

  @Override
  public void serialize(T key, JsonGenerator json, SerializationContext context) {
    json.writeName(text.apply(key));
  }
}

package dev.rubric.internal.codec;

import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DatabindContext;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.jsontype.PolymorphicTypeValidator;
import tools.jackson.databind.module.SimpleModule;

/**
 * Closes the two ways in which Jackson loads a class that the data names: type ids that are class
 * names, and values or map keys of type {@code Class} or {@code JavaType}. Writing is refused too,
 * so that nothing is stored that cannot be read.
 */
final class NoClassNames extends PolymorphicTypeValidator.Base {
  private static final long serialVersionUID = 1;
  private static final String WHY = "class names are not stored";

  @Override
  public Validity validateBaseType(DatabindContext context, JavaType base) {
    return Validity.DENIED;
  }

  static JacksonModule module() {
    SimpleModule module = new SimpleModule(NoClassNames.class.getName());
    for (Class<?> type : List.of(Class.class, JavaType.class)) {
      refuse(module, type);
    }
    return module;
  }

  private static <T> void refuse(SimpleModule module, Class<T> type) {
    ValueSerializer<T> serializer =
        new ValueSerializer<>() {
          @Override
          public void serialize(T value, JsonGenerator json, SerializationContext context) {
            context.reportBadDefinition(type, WHY);
          }
        };
    module.addSerializer(type, serializer);
    module.addKeySerializer(type, serializer);
    module.addDeserializer(
        type,
        new ValueDeserializer<T>() {
          @Override
          public T deserialize(JsonParser json, DeserializationContext context) {
            return context.reportBadDefinition(type, WHY);
          }
        });
    module.addKeyDeserializer(
        type,
        new KeyDeserializer() {
          @Override
          public Object deserializeKey(String key, DeserializationContext context) {
            return context.reportBadDefinition(type, WHY);
          }
        });
  }
}

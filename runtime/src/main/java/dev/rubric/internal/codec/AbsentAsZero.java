package dev.rubric.internal.codec;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.module.SimpleModule;

/**
 * Reads a missing primitive as zero if {@link Introspector} does not require it. Some versions of
 * Jackson would treat it as null, and fail.
 */
final class AbsentAsZero extends DelegatingDeserializer {
  private AbsentAsZero(ValueDeserializer<?> reader) {
    super(reader);
  }

  static JacksonModule module() {
    return new SimpleModule(AbsentAsZero.class.getName()).setDeserializerModifier(new Modifier());
  }

  @Override
  protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> reader) {
    return new AbsentAsZero(reader);
  }

  @Override
  public ValueDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) {
    ValueDeserializer<?> reader = super.createContextual(context, property);
    return property == null || property.isRequired() ? reader.getDelegatee() : reader;
  }

  @Override
  public Object getAbsentValue(DeserializationContext context) {
    return getEmptyValue(context);
  }

  private static final class Modifier extends ValueDeserializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public ValueDeserializer<?> modifyDeserializer(
        DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> reader) {
      return bean.getBeanClass().isPrimitive() ? new AbsentAsZero(reader) : reader;
    }
  }
}

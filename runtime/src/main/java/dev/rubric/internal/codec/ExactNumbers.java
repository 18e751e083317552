package dev.rubric.internal.codec;

import java.util.Set;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.module.SimpleModule;

/** Keeps numbers from changing where Jackson has no setting for it. */
final class ExactNumbers extends ValueDeserializerModifier {
  private static final long serialVersionUID = 1;
  private static final Set<Class<?>> BOUNDED =
      Set.of(byte.class, Byte.class, float.class, Float.class, double.class, Double.class);

  static void addTo(SimpleModule module) {
    module.setDeserializerModifier(new ExactNumbers());
    module.addKeySerializer(Double.class, new KeyText<>(ExactNumbers::digits));
    module.addKeySerializer(Float.class, new KeyText<>(ExactNumbers::digits));
  }

  @Override
  public ValueDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> reader) {
    if (bean.getBeanClass() == Number.class) {
      return new AnyNumber(reader);
    }
    return BOUNDED.contains(bean.getBeanClass()) ? new InRange(reader) : reader;
  }

  /** Returns a Float's or a Double's digits as a value has them, which is the same on every JDK. */
  private static String digits(Number number) {
    return number instanceof Float
        ? NumberOutput.toString(number.floatValue(), true)
        : NumberOutput.toString(number.doubleValue(), true);
  }

  /** Gives a Double where that would be written the same. Jackson uses it for Object too. */
  private static final class AnyNumber extends DelegatingDeserializer {
    AnyNumber(ValueDeserializer<?> reader) {
      super(reader);
    }

    @Override
    protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> reader) {
      return new AnyNumber(reader);
    }

    @Override
    public Object deserialize(JsonParser json, DeserializationContext context) {
      if (!json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
        return _delegatee.deserialize(json, context);
      }
      String text = json.getString();
      Double nearest = Double.valueOf(text);
      return digits(nearest).equals(text) ? nearest : json.getDecimalValue();
    }
  }

  /** Jackson reads 128 to 255 as a negative byte, and too large a number as an infinity. */
  private static final class InRange extends DelegatingDeserializer {
    InRange(ValueDeserializer<?> reader) {
      super(reader);
    }

    @Override
    protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> reader) {
      return new InRange(reader);
    }

    @Override
    public Object deserialize(JsonParser json, DeserializationContext context) {
      Object value = _delegatee.deserialize(json, context);
      if (value instanceof Number number && overflowed(number, json)) {
        throw new Unfit("a number is outside the range of " + number.getClass().getSimpleName());
      }
      return value;
    }

    private static boolean overflowed(Number number, JsonParser json) {
      return number instanceof Byte
          ? number.byteValue() < 0 && json.getValueAsInt() > 0
          : Double.isInfinite(number.doubleValue()) && json.currentToken().isNumeric();
    }
  }
}

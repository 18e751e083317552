package dev.rubric.internal.codec;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rubric.internal.value.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Date;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.ser.jdk.JDKKeySerializers;

/** Puts a check before the serializer of each type whose values may not read back whole. */
final class Refusals extends ValueSerializerModifier {
  private static final long serialVersionUID = 1;

  @Override
  public ValueSerializer<?> modifySerializer(
      SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> serializer) {
    Class<?> type = bean.getBeanClass();
    if (isJdk(type) || JsonNode.class.isAssignableFrom(type)) {
      return checkJdk(type, serializer);
    }
    if (type.isRecord() && omitsOwnDefaults(bean)) {
      return refuse(
          serializer,
          type.getName()
              + " would lose what its constructor without parameters sets:"
              + " move @JsonInclude(NON_DEFAULT) to its components");
    }
    return new DeclaredType(serializer, null);
  }

  @Override
  public ValueSerializer<?> modifyKeySerializer(
      SerializationConfig config,
      JavaType key,
      BeanDescription.Supplier bean,
      ValueSerializer<?> serializer) {
    Class<?> type = key.getRawClass();
    if (serializer instanceof JDKKeySerializers.Default && !isJdk(type)) {
      return refuse(
          serializer,
          "a map key of "
              + type.getName()
              + " would be stored as its toString(): give it @JsonValue and @JsonCreator");
    }
    return type == String.class || type == Character.class
        ? new Checked(serializer, Refusals::checkName)
        : checkJdk(type, serializer);
  }

  private static boolean isJdk(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
  }

  private static boolean omitsOwnDefaults(BeanDescription.Supplier bean) {
    JsonInclude include = bean.getClassAnnotations().get(JsonInclude.class);
    return include != null
        && include.value() == JsonInclude.Include.NON_DEFAULT
        && bean.get().findDefaultConstructor() != null;
  }

  private static ValueSerializer<?> checkJdk(Class<?> type, ValueSerializer<?> serializer) {
    if (type == BigInteger.class || type == BigDecimal.class || type == Number.class) {
      return new Checked(serializer, Refusals::checkDigits);
    }
    return Date.class.isAssignableFrom(type)
        ? new Checked(serializer, Refusals::checkDate)
        : serializer;
  }

  /** Counts as the parser does, the exponent included. A digit takes more than three bits. */
  private static void checkDigits(Object number) {
    if (number instanceof BigInteger whole && whole.bitLength() < 3 * Numbers.MAX_DIGITS) {
      return;
    }
    String text = number.toString();
    if (text.length() > Numbers.MAX_DIGITS
        && text.chars().filter(Character::isDigit).count() > Numbers.MAX_DIGITS) {
      throw new Unfit(
          number.getClass().getName()
              + " may have "
              + Numbers.MAX_DIGITS
              + " digits: store a longer one as a String");
    }
  }

  /** Jackson reads half of a surrogate pair in a value, but not in a name. */
  private static void checkName(Object key) {
    String name = key.toString();
    for (int i = 0; i < name.length(); ) {
      int point = name.codePointAt(i);
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        throw new Unfit("a map key has half of a surrogate pair: use well-formed text");
      }
      i += Character.charCount(point);
    }
  }

  /** Goes by name, because the module java.sql may be absent. */
  private static void checkDate(Object date) {
    String name = date.getClass().getName();
    if (name.equals("java.sql.Timestamp") || name.equals("java.sql.Time")) {
      throw new Unfit(name + " would not be read back the same: use Instant or LocalTime");
    }
  }

  private static ValueSerializer<?> refuse(ValueSerializer<?> serializer, String problem) {
    return new Checked(
        serializer,
        value -> {
          throw new Unfit(problem);
        });
  }

  private static final class Checked extends CheckingSerializer {
    private final Consumer<Object> check;

    Checked(ValueSerializer<?> serializer, Consumer<Object> check) {
      super(serializer);
      this.check = check;
    }

    @Override
    protected ValueSerializer<Object> newDelegatingInstance(ValueSerializer<?> serializer) {
      return new Checked(serializer, check);
    }

    @Override
    public void serialize(Object value, JsonGenerator json, SerializationContext context) {
      check.accept(value);
      _delegatee.serialize(value, json, context);
    }

    @Override
    public void serializeWithType(
        Object value, JsonGenerator json, SerializationContext context, TypeSerializer id) {
      check.accept(value);
      _delegatee.serializeWithType(value, json, context, id);
    }
  }
}

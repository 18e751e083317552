package dev.rubric.internal.codec;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.bean.BeanSerializerBase;

/**
 * Writes a user's class only where it will be read as that class: the declared type is the class
 * itself, or a type id goes with it. Reports each class to {@link Trials}.
 */
final class DeclaredType extends CheckingSerializer {
  /** Null outside any property, where Jackson shares serializers among codecs. */
  private final @Nullable Place place;

  DeclaredType(ValueSerializer<?> serializer, @Nullable Place place) {
    super(serializer);
    this.place = place;
  }

  @Override
  protected ValueSerializer<Object> newDelegatingInstance(ValueSerializer<?> serializer) {
    return new DeclaredType(serializer, place);
  }

  @Override
  public ValueSerializer<?> createContextual(
      SerializationContext context, @Nullable BeanProperty property) {
    ValueSerializer<?> serializer = context.handleSecondaryContextualization(_delegatee, property);
    if (property == null) {
      return new DeclaredType(serializer, null);
    }
    Place at = Place.of(property.getType(), property.getAnnotation(JsonDeserialize.class) != null);
    // These have no subclasses to lose, and Jackson can always make them.
    boolean safe =
        at.type.isEnum() || (at.type.isRecord() && serializer instanceof BeanSerializerBase);
    return safe ? serializer : new DeclaredType(serializer, at);
  }

  @Override
  public void serialize(Object value, JsonGenerator json, SerializationContext context) {
    Trials trials = (Trials) context.getAttribute(Trials.class);
    Place at = place == null ? trials.root : place;
    if (at.type != Object.class) {
      at.check(value);
      trials.meet(value.getClass());
    }
    _delegatee.serialize(value, json, context);
  }

  @Override
  public void serializeWithType(
      Object value, JsonGenerator json, SerializationContext context, TypeSerializer id) {
    ((Trials) context.getAttribute(Trials.class)).meet(value.getClass());
    _delegatee.serializeWithType(value, json, context, id);
  }

  /**
   * What a property or a codec declares, inside any containers.
   *
   * @param takesSubclasses whether something other than a type id chooses the class to read
   */
  record Place(Class<?> type, boolean takesSubclasses) {
    static Place of(JavaType declared, boolean annotated) {
      if (declared.getContentType() != null) {
        return of(declared.getContentType(), annotated);
      }
      if (declared.hasRawClass(Iterable.class) || declared.hasRawClass(Map.Entry.class)) {
        return of(declared.containedTypeOrUnknown(declared.containedTypeCount() - 1), annotated);
      }
      Class<?> type =
          declared.hasRawClass(Serializable.class) ? Object.class : declared.getRawClass();
      return new Place(type, annotated || type.isEnum() || choosesItsClass(type));
    }

    private static boolean choosesItsClass(Class<?> type) {
      return Modifier.isAbstract(type.getModifiers())
          && (type.isAnnotationPresent(JsonDeserialize.class)
              || Arrays.stream(type.getDeclaredMethods())
                  .anyMatch(method -> method.isAnnotationPresent(JsonCreator.class)));
    }

    /** A value of an unrelated class stands in for the declared one, as with {@code @JsonValue}. */
    void check(Object value) {
      if (value.getClass() != type && !takesSubclasses && type.isInstance(value)) {
        throw new Unfit(
            value.getClass().getName()
                + " would be read as "
                + type.getName()
                + ": declare the exact class, or add @JsonTypeInfo(use = NAME) and @JsonSubTypes");
      }
    }
  }
}

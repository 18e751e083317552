package dev.rubric.internal.codec;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.AccessorNamingStrategy;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedMethod;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;

/** Reads Jackson's annotations, with Rubric's rules for primitives, records and type ids. */
final class Introspector extends JacksonAnnotationIntrospector {
  private static final long serialVersionUID = 1;

  /** Some versions of Jackson read a missing primitive as zero, which nobody stored. */
  @Override
  public @Nullable Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
    if (!member.getRawType().isPrimitive()) {
      return super.hasRequiredMarker(config, member);
    }
    return !(member instanceof AnnotatedParameter parameter && mayBeLeftOut(config, parameter));
  }

  /** A record's annotated {@code getTotal()} is the property {@code total}, as in any class. */
  @Override
  public @Nullable String findImplicitPropertyName(MapperConfig<?> config, AnnotatedMember member) {
    if (!(member instanceof AnnotatedMethod method)
        || !method.getDeclaringClass().isRecord()
        || findNameForSerialization(config, method) == null
        || Arrays.stream(method.getDeclaringClass().getRecordComponents())
            .anyMatch(component -> component.getName().equals(method.getName()))) {
      return super.findImplicitPropertyName(config, member);
    }
    AccessorNamingStrategy naming =
        config.getAccessorNaming().forPOJO(config, owner(config, method));
    String name = naming.findNameForRegularGetter(method, method.getName());
    return name == null ? naming.findNameForIsGetter(method, method.getName()) : name;
  }

  /** Jackson asks the validator only when it reads, and what is written must be readable. */
  @Override
  public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
      MapperConfig<?> config, Annotated annotated) {
    JsonTypeInfo.Value info = super.findPolymorphicTypeInfo(config, annotated);
    JsonTypeInfo.Id id = info == null ? null : info.getIdType();
    if (id == JsonTypeInfo.Id.CLASS || id == JsonTypeInfo.Id.MINIMAL_CLASS) {
      throw new Unfit(
          annotated.getName() + " would store a class name: use @JsonTypeInfo(use = NAME)");
    }
    return info;
  }

  private static AnnotatedClass owner(MapperConfig<?> config, AnnotatedMember member) {
    return config
        .classIntrospectorInstance()
        .introspectClassAnnotations(config.constructType(member.getDeclaringClass()));
  }

  /** On Java 17, a record loses its parameters' names when an agent retransforms it. */
  private @Nullable String nameOf(MapperConfig<?> config, AnnotatedParameter parameter) {
    String name = findImplicitPropertyName(config, parameter);
    RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
    return name == null && components != null && parameter.getIndex() < components.length
        ? components[parameter.getIndex()].getName()
        : name;
  }

  /** Returns whether an annotation keeps a creator's parameter from being written or read. */
  private boolean mayBeLeftOut(MapperConfig<?> config, AnnotatedParameter parameter) {
    AnnotatedClass owner = owner(config, parameter);
    String name = nameOf(config, parameter);
    // @JsonIgnore on a component reaches its field and its accessor, but not its parameter.
    List<AnnotatedMember> namesakes = new ArrayList<>();
    owner.fields().forEach(namesakes::add);
    owner.memberMethods().forEach(namesakes::add);
    namesakes.removeIf(member -> !member.getName().equals(name));
    namesakes.add(parameter);

    JsonInclude.Value inclusion = findPropertyInclusion(config, owner);
    for (AnnotatedMember member : namesakes) {
      JsonProperty.Access access = findPropertyAccess(config, member);
      if (hasIgnoreMarker(config, member)
          || access == JsonProperty.Access.READ_ONLY
          || access == JsonProperty.Access.WRITE_ONLY) {
        return true;
      }
      inclusion = inclusion.withOverrides(findPropertyInclusion(config, member));
    }
    return inclusion.getValueInclusion() == JsonInclude.Include.NON_DEFAULT
        || findPropertyIgnoralByName(config, owner).getIgnored().stream()
            .anyMatch(ignored -> ignored.equals(name));
  }
}

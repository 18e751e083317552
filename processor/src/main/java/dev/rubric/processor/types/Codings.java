package dev.rubric.processor.types;

import com.google.auto.common.AnnotationMirrors;
import com.google.auto.common.MoreTypes;
import dev.rubric.processor.grammar.Spelling;
import dev.rubric.processor.model.Codec;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Makes the codings of one repository, from its bound values. */
public final class Codings {
  private static final String MAPPER = "tools.jackson.databind.ObjectMapper";

  private final Elements elements;
  private final Types types;
  private final TypeSolver solver;
  private final Map<String, TypeMirror> bound = new LinkedHashMap<>();

  Codings(Elements elements, Types types, TypeSolver solver) {
    this.elements = elements;
    this.types = types;
    this.solver = solver;
  }

  /** Notes a bound value, which may be a codec or a mapper. */
  public void bind(String name, TypeMirror type) {
    bound.put(name, type);
  }

  /** Returns the type with the coding that an element's annotation asks for, if it has one. */
  public ValueType apply(Element element, ValueType type) {
    ValueType coded = type;
    for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
      String name = TypeNames.qualified(annotation.getAnnotationType());
      boolean isJson = name.equals("dev.rubric.annotations.Json");
      if (!isJson && !name.equals("dev.rubric.annotations.Encoded")) {
        continue;
      } else if (coded.unwrapped() instanceof ValueType.Encoded) {
        throw new Refusal(
            Tag.BAD_CODEC,
            element.getSimpleName()
                + " has two codecs. Keep one; to combine them, wrap a JsonCodec in your codec.");
      }
      boolean each = Boolean.TRUE.equals(value(annotation, "each"));
      coded = (isJson ? json(each) : named(value(annotation, "value").toString(), each)).on(coded);
    }
    return coded;
  }

  private static Object value(AnnotationMirror annotation, String member) {
    return AnnotationMirrors.getAnnotationValue(annotation, member).getValue();
  }

  private Coding json(boolean each) {
    if (elements.getTypeElement(MAPPER) == null) {
      throw new Refusal(
          Tag.BAD_CODEC,
          "@Json needs Jackson 3. Add tools.jackson.core:jackson-databind to the dependencies.");
    }
    List<String> mappers = boundOf(MAPPER);
    if (mappers.size() > 1) {
      throw new Refusal(
          Tag.BAD_CODEC,
          "@Json cannot choose among the bound mappers "
              + mappers
              + ". Keep one, or use @Encoded with a JsonCodec.");
    }
    return new JsonCoding(types, mappers.stream().findFirst(), each);
  }

  private Coding named(String name, boolean each) {
    TypeMirror type = bound.get(name);
    TypeMirror values =
        Optional.ofNullable(type)
            .flatMap(it -> solver.supertype(it, "dev.rubric.Codec"))
            .map(codec -> codec.getTypeArguments().get(0))
            .filter(argument -> argument.getKind() != TypeKind.WILDCARD)
            .orElse(null);
    if (type == null || values == null) {
      throw new Refusal(
          Tag.BAD_CODEC,
          "@Encoded(\"%s\") names no bound codec of an exact type. Declare @Bound Codec<T> %1$s();%s"
              .formatted(
                  name,
                  type == null ? Spelling.didYouMean(name, boundOf("dev.rubric.Codec")) : ""));
    }
    boolean randomized = solver.supertype(type, "dev.rubric.RandomizedCodec").isPresent();
    return new NamedCoding(types, name, values, randomized, each);
  }

  private List<String> boundOf(String supertype) {
    return bound.entrySet().stream()
        .filter(value -> solver.supertype(value.getValue(), supertype).isPresent())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static TypeMirror boxed(Types types, TypeMirror type) {
    return type.getKind().isPrimitive()
        ? types.boxedClass(MoreTypes.asPrimitiveType(type)).asType()
        : type;
  }

  private record NamedCoding(
      Types types, String name, TypeMirror values, boolean isRandomized, boolean each)
      implements Coding {
    @Override
    public Codec codec(TypeMirror type, boolean reads) {
      TypeMirror boxed = boxed(types, type);
      if (!types.isSubtype(boxed, values) || (reads && !types.isSubtype(values, boxed))) {
        throw new Refusal(
            Tag.BAD_CODEC,
            "%s is a codec of %s, but here it meets %s. Change either type, or use a spread or each = true."
                .formatted(name, TypeNames.simple(values), TypeNames.simple(type)));
      }
      return new Codec.Named(values, name);
    }

    @Override
    public String describe() {
      return "@Encoded(\"" + name + "\")";
    }
  }

  private record JsonCoding(Types types, Optional<String> mapper, boolean each) implements Coding {
    @Override
    public Codec codec(TypeMirror type, boolean reads) {
      if (hasVariable(type)) {
        throw new Refusal(
            Tag.BAD_CODEC,
            "@Json needs an exact type, and "
                + TypeNames.simple(type)
                + " holds a type variable. Name the type.");
      }
      return new Codec.Json(boxed(types, type), mapper);
    }

    @Override
    public boolean isRandomized() {
      return false;
    }

    @Override
    public String describe() {
      return "@Json";
    }

    private static boolean hasVariable(@Nullable TypeMirror type) {
      return type != null
          && switch (type.getKind()) {
            case TYPEVAR -> true;
            case ARRAY -> hasVariable(MoreTypes.asArray(type).getComponentType());
            case WILDCARD ->
                hasVariable(MoreTypes.asWildcard(type).getExtendsBound())
                    || hasVariable(MoreTypes.asWildcard(type).getSuperBound());
            case DECLARED ->
                MoreTypes.asDeclared(type).getTypeArguments().stream()
                    .anyMatch(JsonCoding::hasVariable);
            default -> false;
          };
    }
  }
}

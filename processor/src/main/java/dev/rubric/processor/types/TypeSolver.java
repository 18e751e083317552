package dev.rubric.processor.types;

import com.google.auto.common.MoreElements;
import com.google.auto.common.MoreTypes;
import dev.rubric.processor.grammar.Spelling;
import dev.rubric.processor.report.Nesting;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Sorts Java types into {@link ValueType}s, for code in one package. */
public final class TypeSolver {
  /** Ends types that hold themselves, such as {@code class Tree extends ArrayList<Tree>}. */
  private static final int MAX_DEPTH = 16;

  private final Elements elements;
  private final Types types;
  private final PackageElement home;
  private final Codings codings;
  private boolean sawDeprecated;

  /** Takes the package of the generated class. */
  public TypeSolver(Elements elements, Types types, PackageElement home) {
    this.elements = elements;
    this.types = types;
    this.home = home;
    this.codings = new Codings(elements, types, this);
  }

  public Codings codings() {
    return codings;
  }

  /** Refuses a type that is missing, or that the generated class could not name. */
  public ValueType solve(TypeMirror type) {
    requireUsable(type);
    return sort(type, 0);
  }

  /** Returns a record's components in order, with its type arguments filled in. */
  public List<Property> components(ValueType.RecordOf record) {
    return MoreTypes.asTypeElement(record.mirror()).getRecordComponents().stream()
        .map(each -> property(record.mirror(), each.getSimpleName().toString(), each.getAccessor()))
        .toList();
  }

  /** Returns the record component or getter that a placeholder means by this name. */
  public Property property(ValueType owner, String name) {
    Map<String, ExecutableElement> getters =
        owner.mirror() instanceof DeclaredType declared ? getters(declared) : Map.of();
    ExecutableElement getter = getters.get(name);
    if (getter == null) {
      throw new Refusal(
          Tag.UNKNOWN_PROPERTY,
          "%s has no component or accessible getter for \"%s\".%s"
              .formatted(owner.name(), name, Spelling.didYouMean(name, getters.keySet())));
    }
    return property(MoreTypes.asDeclared(owner.mirror()), name, getter);
  }

  /** Notes that the generated class will name or call this element. */
  public void use(Element element) {
    sawDeprecated |= elements.isDeprecated(element);
  }

  /** Returns whether anything that the generated class uses is deprecated. */
  public boolean sawDeprecated() {
    return sawDeprecated;
  }

  /** Returns whether the generated class can see an element. */
  public boolean isAccessible(Element element) {
    if (element.getKind() == ElementKind.PACKAGE) {
      return true;
    }
    Set<Modifier> modifiers = element.getModifiers();
    boolean atHome =
        elements.getPackageOf(element).getQualifiedName().contentEquals(home.getQualifiedName());
    return (modifiers.contains(Modifier.PUBLIC)
            || (atHome && !modifiers.contains(Modifier.PRIVATE)))
        && (!MoreElements.isType(element) || isAccessible(Nesting.enclosing(element)));
  }

  private Property property(DeclaredType owner, String name, ExecutableElement getter) {
    use(getter);
    TypeMirror type = MoreTypes.asExecutable(types.asMemberOf(owner, getter)).getReturnType();
    ValueType value = codings.apply(getter, solve(type));
    // An accessor that is written out does not inherit the annotations of its component.
    for (Element component : MoreTypes.asTypeElement(owner).getRecordComponents()) {
      if (component.getSimpleName().equals(getter.getSimpleName())
          && !(value.unwrapped() instanceof ValueType.Encoded)) {
        value = codings.apply(component, value);
      }
    }
    return new Property(name, getter.getSimpleName().toString(), value);
  }

  /** By property name. {@code id()} wins over {@code getId()} and {@code isId()}. */
  private Map<String, ExecutableElement> getters(DeclaredType owner) {
    Map<String, ExecutableElement> getters = new LinkedHashMap<>();
    for (ExecutableElement method :
        ElementFilter.methodsIn(elements.getAllMembers(MoreTypes.asTypeElement(owner)))) {
      if (method.getParameters().isEmpty()
          && method.getThrownTypes().isEmpty()
          && method.getReturnType().getKind() != TypeKind.VOID
          && !method.getModifiers().contains(Modifier.STATIC)
          && isAccessible(method)) {
        String name = method.getSimpleName().toString();
        getters.put(name, method);
        String bare = name.replaceFirst("^(get|is)(?=\\p{Lu})", "");
        getters.putIfAbsent(Character.toLowerCase(bare.charAt(0)) + bare.substring(1), method);
      }
    }
    return getters;
  }

  private ValueType sort(TypeMirror type, int depth) {
    if (depth > MAX_DEPTH) {
      return new ValueType.Other(type);
    }
    if (type.getKind().isPrimitive()) {
      return plain(
          type, TypeNames.qualified(types.boxedClass(MoreTypes.asPrimitiveType(type)).asType()));
    }
    return switch (type.getKind()) {
      case VOID -> new ValueType.Nothing(type);
      case ARRAY -> {
        TypeMirror component = MoreTypes.asArray(type).getComponentType();
        yield component.getKind() == TypeKind.BYTE
            ? new ValueType.Plain(type, Scalar.BYTES)
            : new ValueType.Many(type, sort(component, depth + 1));
      }
      case DECLARED -> declared(MoreTypes.asDeclared(type), depth);
      case TYPEVAR -> sort(MoreTypes.asTypeVariable(type).getUpperBound(), depth + 1);
      case WILDCARD -> {
        TypeMirror bound = MoreTypes.asWildcard(type).getExtendsBound();
        yield bound == null ? new ValueType.Other(type) : sort(bound, depth + 1);
      }
      default -> new ValueType.Other(type);
    };
  }

  private ValueType declared(DeclaredType type, int depth) {
    String name = TypeNames.qualified(type);
    ElementKind kind = type.asElement().getKind();
    if (Scalar.named(name).isPresent()) {
      return plain(type, name);
    } else if (kind == ElementKind.ENUM || name.equals("java.lang.Enum")) {
      return new ValueType.EnumOf(type);
    } else if (isRaw(type)) {
      return new ValueType.Other(type);
    }
    return switch (name) {
      case "java.lang.Void" -> new ValueType.Nothing(type);
      case "dev.rubric.Reply" -> new ValueType.Raw(type);
      case "dev.rubric.Scored" -> new ValueType.ScoredOf(type, argument(type, 0, depth));
      case "dev.rubric.RangeEnd" -> new ValueType.RangeOf(type, argument(type, 0, depth));
      case "java.util.Map.Entry" ->
          new ValueType.EntryOf(type, argument(type, 0, depth), argument(type, 1, depth));
      case "java.util.stream.Stream" -> new ValueType.StreamOf(type, argument(type, 0, depth));
      case "java.util.Optional" -> new ValueType.OptionalOf(type, argument(type, 0, depth));
      case "java.util.OptionalInt" -> optionalOf(type, TypeKind.INT);
      case "java.util.OptionalLong" -> optionalOf(type, TypeKind.LONG);
      case "java.util.OptionalDouble" -> optionalOf(type, TypeKind.DOUBLE);
      case "java.util.concurrent.CompletableFuture",
          "java.util.concurrent.CompletionStage",
          ValueType.FutureOf.MONO ->
          new ValueType.FutureOf(type, argument(type, 0, depth));
      default -> kind == ElementKind.RECORD ? new ValueType.RecordOf(type) : container(type, depth);
    };
  }

  private ValueType container(DeclaredType type, int depth) {
    return supertype(type, "java.util.Collection")
        .<ValueType>map(each -> new ValueType.Many(type, argument(each, 0, depth)))
        .or(
            () ->
                supertype(type, "java.util.Map")
                    .map(
                        map ->
                            new ValueType.MapOf(
                                type, argument(map, 0, depth), argument(map, 1, depth))))
        .orElse(new ValueType.Other(type));
  }

  /** Finds a type or its supertype by name, unless it is raw. */
  Optional<DeclaredType> supertype(TypeMirror type, String name) {
    if (type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    } else if (TypeNames.qualified(type).equals(name)) {
      return Optional.of(MoreTypes.asDeclared(type)).filter(found -> !isRaw(found));
    }
    for (TypeMirror parent : types.directSupertypes(type)) {
      Optional<DeclaredType> found = supertype(parent, name);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private static boolean isRaw(DeclaredType type) {
    return type.getTypeArguments().size()
        != MoreTypes.asTypeElement(type).getTypeParameters().size();
  }

  private ValueType argument(DeclaredType type, int index, int depth) {
    return sort(type.getTypeArguments().get(index), depth + 1);
  }

  private ValueType optionalOf(DeclaredType type, TypeKind primitive) {
    return new ValueType.OptionalOf(type, sort(types.getPrimitiveType(primitive), 0));
  }

  private static ValueType plain(TypeMirror type, String className) {
    return Scalar.named(className)
        .<ValueType>map(scalar -> new ValueType.Plain(type, scalar))
        .orElse(new ValueType.Other(type));
  }

  private void requireUsable(TypeMirror type) {
    switch (type.getKind()) {
      case ERROR -> throw missing(type);
      case ARRAY -> requireUsable(MoreTypes.asArray(type).getComponentType());
      case WILDCARD ->
          Stream.of(
                  MoreTypes.asWildcard(type).getExtendsBound(),
                  MoreTypes.asWildcard(type).getSuperBound())
              .filter(Objects::nonNull)
              .forEach(this::requireUsable);
      case DECLARED -> {
        use(MoreTypes.asElement(type));
        if (!isAccessible(MoreTypes.asElement(type))) {
          throw new Refusal(
              Tag.INACCESSIBLE_TYPE,
              TypeNames.simple(type)
                  + " cannot be seen from the generated class, which is in the repository's"
                  + " package. Widen its visibility.");
        }
        MoreTypes.asDeclared(type).getTypeArguments().forEach(this::requireUsable);
      }
      default -> {}
    }
  }

  /** Returns the error for a type that does not exist, or not yet. */
  public static Refusal missing(TypeMirror type) {
    return new Refusal(
        Tag.MISSING_TYPE,
        "The type "
            + TypeNames.simple(type)
            + " does not exist, and no processor generated it. Check its name and import.");
  }
}

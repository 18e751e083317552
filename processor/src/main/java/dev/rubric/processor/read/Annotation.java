package dev.rubric.processor.read;

import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Site;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.TypeNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** One of Rubric's annotations on an element. They are known by name, not as classes. */
public record Annotation(Element element, AnnotationMirror mirror) {
  /** The package of the annotations, with its dot. */
  public static final String PACKAGE = "dev.rubric.annotations.";

  /** Finds an annotation by its simple name. */
  public static Optional<Annotation> on(Element element, String name) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement().getSimpleName().contentEquals(name)
          && isOurs(mirror)) {
        return Optional.of(new Annotation(element, mirror));
      }
    }
    return Optional.empty();
  }

  /** Finds all of Rubric's annotations. */
  public static List<Annotation> all(Element element) {
    List<Annotation> all = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (isOurs(mirror)) {
        all.add(new Annotation(element, mirror));
      }
    }
    return all;
  }

  public String name() {
    return TypeNames.simple(mirror.getAnnotationType());
  }

  /** Returns a member's value if it is given, and not if it has its default. */
  public <T> Optional<T> get(String member, Class<T> type) {
    return given(member).map(value -> constant(value, type));
  }

  /** Returns the values of an array of strings, each with its own site. */
  public List<Text> texts(String member) {
    AnnotationValue given = given(member).orElse(null);
    if (given == null) {
      return List.of();
    }
    List<Text> texts = new ArrayList<>();
    for (Object each : given.getValue() instanceof List<?> all ? all : List.of(given)) {
      AnnotationValue value = (AnnotationValue) each;
      texts.add(new Text(constant(value, String.class), new Site(element, mirror, value)));
    }
    return texts;
  }

  public Site site() {
    return new Site(element, mirror, null);
  }

  public Site site(String member) {
    return new Site(element, mirror, given(member).orElse(null));
  }

  /** One string of an annotation. */
  public record Text(String text, Site site) {}

  private static boolean isOurs(AnnotationMirror mirror) {
    return TypeNames.qualified(mirror.getAnnotationType()).startsWith(PACKAGE);
  }

  private Optional<AnnotationValue> given(String member) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(member)) {
        return Optional.of(entry.getValue());
      }
    }
    return Optional.empty();
  }

  /**
   * Both compilers give their own literal "<error>" for a constant that they cannot resolve. That
   * is a valid template too, but text that was read from a file is never the interned string.
   */
  @SuppressWarnings({"ReferenceEquality", "StringEquality"})
  private <T> T constant(AnnotationValue value, Class<T> type) {
    Object constant = value.getValue();
    if (!type.isInstance(constant) || constant == "<error>") {
      throw new Refusal(
          Tag.MISSING_TYPE,
          "@" + name() + " has a value that the compiler cannot resolve. Check its constants.");
    }
    return type.cast(constant);
  }
}

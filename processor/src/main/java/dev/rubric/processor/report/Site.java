package dev.rubric.processor.report;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** What a diagnostic points at: an element, or an annotation on it, or one value of that. */
public record Site(
    Element element, @Nullable AnnotationMirror annotation, @Nullable AnnotationValue value) {
  public static Site of(Element element) {
    return new Site(element, null, null);
  }
}

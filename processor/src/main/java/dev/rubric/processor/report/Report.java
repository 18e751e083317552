package dev.rubric.processor.report;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** The diagnostics of one repository, held back until it is known that this round decides. */
public final class Report {
  private record Entry(Diagnostic.Kind kind, Site site, String text) {}

  private final TypeElement repository;
  private final Set<String> sourceTypes;
  private final Set<Entry> entries = new LinkedHashSet<>();
  private final Set<Element> faulty = new HashSet<>();
  private boolean mayResolveLater;

  /** Takes the qualified names of the top-level types that are being compiled from source. */
  public Report(TypeElement repository, Set<String> sourceTypes) {
    this.repository = repository;
    this.sourceTypes = sourceTypes;
  }

  public void error(Site site, Tag tag, String message) {
    mayResolveLater |= tag.mayResolveLater();
    add(site, tag.text(), true, message);
  }

  public void warning(Site site, Tag tag, String message) {
    add(site, tag.text(), false, message);
  }

  /**
   * Adds a diagnostic under any tag. A warning is dropped under a {@code SuppressWarnings} of its
   * tag, and in a compiled parent, which has lost that annotation.
   */
  public void add(Site site, String tag, boolean isError, String message) {
    boolean inSource = sourceTypes.contains(Nesting.outermost(site.element()));
    if (isError) {
      faulty.add(site.element());
      String text = inSource ? message : "In " + inherited(site.element()) + ": " + message;
      entries.add(
          new Entry(
              Diagnostic.Kind.ERROR, inSource ? site : Site.of(repository), tagged(tag, text)));
    } else if (inSource && !suppresses(site.element(), tag) && !suppresses(repository, tag)) {
      entries.add(new Entry(Diagnostic.Kind.WARNING, site, tagged(tag, message)));
    }
  }

  /** Returns what the step gives, or reports at the site why it gave nothing. */
  public <T> Optional<T> attempt(Site site, Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (Refusal refusal) {
      error(site, refusal.tag(), String.valueOf(refusal.getMessage()));
      return Optional.empty();
    }
  }

  public boolean isClean() {
    return faulty.isEmpty();
  }

  /** Returns whether an error is pinned to this element, or to one of its annotations. */
  public boolean hasErrorAt(Element element) {
    return faulty.contains(element);
  }

  /** Returns whether the repository deserves another try in the next round. */
  public boolean mayResolveLater() {
    return mayResolveLater;
  }

  public void printTo(Messager messager) {
    for (Entry entry : entries) {
      Site site = entry.site();
      messager.printMessage(
          entry.kind(), entry.text(), site.element(), site.annotation(), site.value());
    }
  }

  private static String tagged(String tag, String message) {
    return "[" + tag + "] " + message;
  }

  private static String inherited(Element element) {
    return switch (element.getKind()) {
      case PARAMETER -> inherited(Nesting.enclosing(element));
      case METHOD -> inherited(Nesting.enclosing(element)) + "." + element.getSimpleName();
      default -> element.getSimpleName().toString();
    };
  }

  private static boolean suppresses(Element element, String tag) {
    if (element.getKind() == ElementKind.PACKAGE) {
      return false;
    }
    SuppressWarnings annotation = element.getAnnotation(SuppressWarnings.class);
    return (annotation != null && List.of(annotation.value()).contains(tag))
        || suppresses(Nesting.enclosing(element), tag);
  }
}

package dev.rubric.processor.template;

/** A template is malformed. The message says how, and what to write instead. */
public final class TemplateException extends Exception {
  private static final long serialVersionUID = 1;

  TemplateException(String message) {
    super(message);
  }
}

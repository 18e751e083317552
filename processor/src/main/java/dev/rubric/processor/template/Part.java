package dev.rubric.processor.template;

/** A piece of a word. */
public sealed interface Part permits Part.Text, Placeholder {
  /** Constant text, with quoting and {@code <<} resolved. Never empty, and never beside another. */
  record Text(String text) implements Part {}
}

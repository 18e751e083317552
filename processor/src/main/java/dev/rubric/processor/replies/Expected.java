package dev.rubric.processor.replies;

/** What is known of a command's reply. */
public sealed interface Expected {
  /** Every form of the command has this shape. */
  record Known(Shape shape) implements Expected {}

  /**
   * An optional clause or an enum changes the shape, so no one Java type fits.
   *
   * @param word the index of the enum, or of the clause's first word
   */
  record Varies(int word, Shape one, Shape other) implements Expected {}

  /** The command has no row, as with a function or a module, or its options cannot be seen. */
  record Unknown() implements Expected {}
}

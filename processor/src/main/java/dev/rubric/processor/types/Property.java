package dev.rubric.processor.types;

/**
 * A record component or a getter.
 *
 * @param accessor the name of the method that reads it
 */
public record Property(String name, String accessor, ValueType type) {}

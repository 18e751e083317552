package dev.rubric;

import org.jspecify.annotations.Nullable;

/**
 * An entry of a stream.
 *
 * @param id such as {@code 1700000000000-0}
 * @param body its fields, as a record or a map. It is null only where XREADGROUP reads a pending
 *     entry that has since been deleted.
 */
public record StreamEntry<T>(String id, @Nullable T body) {}

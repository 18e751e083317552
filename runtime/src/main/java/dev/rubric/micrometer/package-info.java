/** Timers and counters for Micrometer. They need {@code io.micrometer:micrometer-core}. */
@NullMarked
package dev.rubric.micrometer;

import org.jspecify.annotations.NullMarked;

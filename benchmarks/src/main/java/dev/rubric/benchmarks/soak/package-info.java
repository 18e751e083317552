/**
 * Runs every kind of call under faults, and checks what callers were told against what the servers
 * logged.
 */
@NullMarked
package dev.rubric.benchmarks.soak;

import org.jspecify.annotations.NullMarked;

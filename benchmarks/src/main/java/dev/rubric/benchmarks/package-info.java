/** Chooses rows, runs each client on them in a JVM of its own, and prints the table. */
@NullMarked
package dev.rubric.benchmarks;

import org.jspecify.annotations.NullMarked;

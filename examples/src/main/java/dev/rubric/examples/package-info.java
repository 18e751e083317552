/** Runs the examples. */
@NullMarked
package dev.rubric.examples;

import org.jspecify.annotations.NullMarked;

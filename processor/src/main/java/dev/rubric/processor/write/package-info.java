/** Turns the model into Java source. */
@NullMarked
package dev.rubric.processor.write;

import org.jspecify.annotations.NullMarked;

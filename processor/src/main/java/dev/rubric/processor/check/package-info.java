/** Checks of a method that has been read. They change nothing in the model. */
@NullMarked
package dev.rubric.processor.check;

import org.jspecify.annotations.NullMarked;

/** Turns an annotated interface into the model, reporting what stands in the way. */
@NullMarked
package dev.rubric.processor.read;

import org.jspecify.annotations.NullMarked;

/** The annotation processor. An interface is read and checked into a model, which is written. */
@NullMarked
package dev.rubric.processor;

import org.jspecify.annotations.NullMarked;

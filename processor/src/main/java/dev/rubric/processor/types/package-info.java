/** What Java types mean to Rubric. */
@NullMarked
package dev.rubric.processor.types;

import org.jspecify.annotations.NullMarked;

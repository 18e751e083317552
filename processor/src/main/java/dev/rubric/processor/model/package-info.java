/** A repository as finished decisions. The writer sees nothing else. */
@NullMarked
package dev.rubric.processor.model;

import org.jspecify.annotations.NullMarked;

/** The client that repositories run on, its replies and its failures. */
@NullMarked
package dev.rubric;

import org.jspecify.annotations.NullMarked;

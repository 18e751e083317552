/** Matches a command's words against the catalog, and judges what may be done with it. */
@NullMarked
package dev.rubric.processor.grammar;

import org.jspecify.annotations.NullMarked;

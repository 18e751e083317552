/** Writes a command catalog, the file that the processor checks commands against. */
@NullMarked
package dev.rubric.catalogtool;

import org.jspecify.annotations.NullMarked;

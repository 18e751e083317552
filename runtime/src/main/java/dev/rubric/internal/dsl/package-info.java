/** Decides at run time, from a table, what the processor decides for a repository's commands. */
@NullMarked
package dev.rubric.internal.dsl;

import org.jspecify.annotations.NullMarked;

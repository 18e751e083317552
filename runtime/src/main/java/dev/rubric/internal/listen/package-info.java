/** Tells users' listeners of the start and end of calls. */
@NullMarked
package dev.rubric.internal.listen;

import org.jspecify.annotations.NullMarked;

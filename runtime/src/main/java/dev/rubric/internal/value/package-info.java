/** How values are spelled on the wire, and how replies are read whichever protocol sent them. */
@NullMarked
package dev.rubric.internal.value;

import org.jspecify.annotations.NullMarked;

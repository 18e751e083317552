/** The near cache, and the client tracking that keeps it right. */
@NullMarked
package dev.rubric.internal.cache;

import org.jspecify.annotations.NullMarked;

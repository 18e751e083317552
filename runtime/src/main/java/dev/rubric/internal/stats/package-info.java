/** The counters that a client keeps. */
@NullMarked
package dev.rubric.internal.stats;

import org.jspecify.annotations.NullMarked;

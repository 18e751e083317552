/** Checked settings, and the text forms that they are read from. */
@NullMarked
package dev.rubric.internal.config;

import org.jspecify.annotations.NullMarked;

/** What generated code calls. Not for hand-written code. */
@NullMarked
package dev.rubric.support;

import org.jspecify.annotations.NullMarked;

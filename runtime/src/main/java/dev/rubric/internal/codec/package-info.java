/** The codecs that Rubric ships, and the guard that keeps values out of any codec's failures. */
@NullMarked
package dev.rubric.internal.codec;

import org.jspecify.annotations.NullMarked;

/** One socket: opening it, writing commands and reading replies, on Jedis. */
@NullMarked
package dev.rubric.internal.wire;

import org.jspecify.annotations.NullMarked;

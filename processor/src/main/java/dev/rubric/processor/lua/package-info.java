/** Finds the Lua of a {@code @Script} method, checks it and infers what it does. */
@NullMarked
package dev.rubric.processor.lua;

import org.jspecify.annotations.NullMarked;

/** Stock that is never oversold, with WATCH and with Lua. */
@NullMarked
package dev.rubric.examples.inventory;

import org.jspecify.annotations.NullMarked;

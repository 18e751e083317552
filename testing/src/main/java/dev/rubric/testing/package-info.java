/** Private Redis servers for tests, and a proxy that breaks the connections to them. */
@NullMarked
package dev.rubric.testing;

import org.jspecify.annotations.NullMarked;

/** A {@code Redis} without a server or a socket, whose replies a test decides. */
@NullMarked
package dev.rubric.testing.mock;

import org.jspecify.annotations.NullMarked;

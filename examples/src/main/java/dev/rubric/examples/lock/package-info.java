/** A lock that only its owner can extend or release. */
@NullMarked
package dev.rubric.examples.lock;

import org.jspecify.annotations.NullMarked;

/** The servers that a row runs against, and what they can do without a client in the way. */
@NullMarked
package dev.rubric.benchmarks.servers;

import org.jspecify.annotations.NullMarked;

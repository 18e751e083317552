/** Connects each client in the way that its documentation advises. */
@NullMarked
package dev.rubric.benchmarks.clients;

import org.jspecify.annotations.NullMarked;

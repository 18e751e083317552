/** Makes calls, checks their results, and measures them. */
@NullMarked
package dev.rubric.benchmarks.load;

import org.jspecify.annotations.NullMarked;

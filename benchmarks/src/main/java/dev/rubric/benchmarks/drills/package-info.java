/** Programs that put Rubric, with default settings, through faults and measure how it copes. */
@NullMarked
package dev.rubric.benchmarks.drills;

import org.jspecify.annotations.NullMarked;

/** The comparisons: which workload runs under which load, and the ratio that is wanted. */
@NullMarked
package dev.rubric.benchmarks.rows;

import org.jspecify.annotations.NullMarked;

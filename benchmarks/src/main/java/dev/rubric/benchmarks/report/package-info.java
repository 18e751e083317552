/** Keeps the samples, and turns them into tables and a chart. */
@NullMarked
package dev.rubric.benchmarks.report;

import org.jspecify.annotations.NullMarked;

/** One class for each job: its data, its check, and the code of every client that can do it. */
@NullMarked
package dev.rubric.benchmarks.workloads;

import org.jspecify.annotations.NullMarked;

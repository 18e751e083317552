/** Work shared among workers, by a list and by a stream's consumer group. */
@NullMarked
package dev.rubric.examples.jobqueue;

import org.jspecify.annotations.NullMarked;

/** Calls that are collected and sent together: pipelines and transactions. */
@NullMarked
package dev.rubric.internal.batch;

import org.jspecify.annotations.NullMarked;

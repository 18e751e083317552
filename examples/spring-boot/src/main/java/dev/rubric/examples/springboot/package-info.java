/** A web service with repositories as beans, a health check and metrics. */
@NullMarked
package dev.rubric.examples.springboot;

import org.jspecify.annotations.NullMarked;

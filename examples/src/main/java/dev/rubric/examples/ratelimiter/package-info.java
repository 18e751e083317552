/** A rate limiter that lets requests through when Redis is down. */
@NullMarked
package dev.rubric.examples.ratelimiter;

import org.jspecify.annotations.NullMarked;

/** A cache for many tenants, as an OpenWhisk action. */
@NullMarked
package dev.rubric.examples.cacheaction;

import org.jspecify.annotations.NullMarked;

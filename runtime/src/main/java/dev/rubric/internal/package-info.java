/** The client, which puts the steps of the call path together. */
@NullMarked
package dev.rubric.internal;

import org.jspecify.annotations.NullMarked;

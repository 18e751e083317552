/** Encoded commands and their policy: what travels down the call path. */
@NullMarked
package dev.rubric.internal.command;

import org.jspecify.annotations.NullMarked;

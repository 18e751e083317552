/** A call's life: admission, deadline, resends and outcome. */
@NullMarked
package dev.rubric.internal.call;

import org.jspecify.annotations.NullMarked;

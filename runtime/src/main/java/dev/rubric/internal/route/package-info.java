/** Which server a call goes to, and how that is discovered. */
@NullMarked
package dev.rubric.internal.route;

import org.jspecify.annotations.NullMarked;

/** What each command replies. */
@NullMarked
package dev.rubric.processor.replies;

import org.jspecify.annotations.NullMarked;

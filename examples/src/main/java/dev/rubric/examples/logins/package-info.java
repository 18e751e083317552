/** Web logins that end when they have not been used for a while. */
@NullMarked
package dev.rubric.examples.logins;

import org.jspecify.annotations.NullMarked;

/** The connections to one server, and which of them carries a call. */
@NullMarked
package dev.rubric.internal.connection;

import org.jspecify.annotations.NullMarked;

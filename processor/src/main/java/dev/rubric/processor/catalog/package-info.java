/** What servers say of their commands, and our corrections to it. */
@NullMarked
package dev.rubric.processor.catalog;

import org.jspecify.annotations.NullMarked;

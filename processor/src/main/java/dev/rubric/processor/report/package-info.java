/** Diagnostics: their tags, and where they are pinned. */
@NullMarked
package dev.rubric.processor.report;

import org.jspecify.annotations.NullMarked;

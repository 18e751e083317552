/** What users do on a site: a capped log, live events, click bitmaps and a ranking. */
@NullMarked
package dev.rubric.examples.activity;

import org.jspecify.annotations.NullMarked;

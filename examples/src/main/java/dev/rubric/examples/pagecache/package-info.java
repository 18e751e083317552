/** Expiring pages in the near cache, and who has read them. */
@NullMarked
package dev.rubric.examples.pagecache;

import org.jspecify.annotations.NullMarked;

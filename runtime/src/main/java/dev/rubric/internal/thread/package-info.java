/** A client's threads: workers, the watchdog, and the runners of users' callbacks. */
@NullMarked
package dev.rubric.internal.thread;

import org.jspecify.annotations.NullMarked;

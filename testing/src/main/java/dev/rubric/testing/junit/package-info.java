/** A JUnit extension that gives each test a client and repositories on an empty server. */
@NullMarked
package dev.rubric.testing.junit;

import org.jspecify.annotations.NullMarked;

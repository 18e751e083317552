/** Makes TLS contexts from PEM files. */
@NullMarked
package dev.rubric.internal.tls;

import org.jspecify.annotations.NullMarked;

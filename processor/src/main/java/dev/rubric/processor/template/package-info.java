/** The template language, parsed without the compiler. */
@NullMarked
package dev.rubric.processor.template;

import org.jspecify.annotations.NullMarked;

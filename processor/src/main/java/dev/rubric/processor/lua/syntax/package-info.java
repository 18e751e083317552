/**
 * Parses Lua 5.1 as Redis compiles it. The parsers on offer for Java read Lua 5.2 or later: they
 * refuse text that Redis takes, take text that it refuses, and overflow the stack on deep nesting.
 */
@NullMarked
package dev.rubric.processor.lua.syntax;

import org.jspecify.annotations.NullMarked;

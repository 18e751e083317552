package dev.rubric.processor.report;

import com.google.common.base.CaseFormat;

/**
 * The diagnostics of reading an interface. Users search for tags and suppress by them, so they
 * never change. The grammar and the Lua checker have tags of their own.
 */
public enum Tag {
  INVALID_REPOSITORY,
  MISSING_COMMAND,
  MISPLACED_ANNOTATION,
  CONFLICTING_METHODS,
  INVALID_BOUND,
  INVALID_OPTION,
  INVALID_SCRIPT,
  MISSING_TYPE,
  INACCESSIBLE_TYPE,
  LOST_PARAMETER_NAMES,
  DUPLICATE_NAME,
  TEMPLATE_SYNTAX,
  UNKNOWN_PLACEHOLDER,
  UNKNOWN_PROPERTY,
  UNSUPPORTED_PARAMETER,
  INVALID_SPREAD,
  INVALID_CLAUSE,
  OPTIONAL_OUTSIDE_CLAUSE,
  MISSING_UNIT,
  WRONG_UNIT,
  UNSUPPORTED_RESULT,
  VARYING_REPLY,
  UNMATCHED_FIELD,
  BAD_CODEC,
  RANDOMIZED_CODEC,
  BAD_LISTENER,
  BAD_STREAM,
  BAD_WATCH,
  BAD_RANGE,
  UNUSED_PARAMETER,
  ARRAY_AS_KEY,
  WRONG_RESULT,
  MAY_BE_NIL,
  NULL_ELEMENTS,
  STALE_FIELDS,
  WAITS_FOR_NOTHING,
  NEVER_BLOCKS,
  WRITE_ON_REPLICA,
  CROSS_SLOT,
  NO_KEY,
  INVALID_COMPILER_OPTION,
  CANNOT_WRITE,
  INTERNAL_ERROR;

  /** Returns the tag as users see it, such as {@code UnknownPlaceholder}. */
  public String text() {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
  }

  /** Returns whether another processor may yet remove the cause, by adding a type or a getter. */
  boolean mayResolveLater() {
    return this == MISSING_TYPE || this == UNKNOWN_PROPERTY;
  }
}

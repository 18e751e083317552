package dev.rubric.processor.catalog;

import java.util.List;

/** A tie between options that a grammar cannot express. It applies when its keyword is given. */
public sealed interface Rule {
  /** The option that brings the rule into force. */
  String keyword();

  /** None of the others may be given too. */
  record Conflicts(String keyword, List<String> others) implements Rule {}

  /** One of the others must be given too. */
  record Needs(String keyword, List<String> others) implements Rule {}

  /** The other may be given too only from this version on. */
  record Joins(String keyword, String other, Version since) implements Rule {}

  /** The server does not notice that this keyword is misspelt. */
  record Unread(String keyword) implements Rule {}

  /** The server does not notice that one of the others, given later, conflicts with this. */
  record Overlooks(String keyword, List<String> others) implements Rule {}

  /** The keyword must be in lower case before this version. */
  record LowerCase(String keyword, Version until) implements Rule {}

  /** The value of this name may be given only once. */
  record Single(String keyword, String name) implements Rule {}

  /** The values of these names take these roles. */
  record Retypes(String keyword, List<Syntax.Value> values) implements Rule {}
}

package dev.rubric.processor.model;

import dev.rubric.processor.template.Unit;
import java.util.List;

/** One step in the building of a request. */
public sealed interface Step {
  /** Part of a word. */
  sealed interface Piece {}

  record Text(String text) implements Piece {}

  /**
   * A value to encode.
   *
   * @param name what a refusal calls it
   */
  record Value(Encoding encoding, Expr expr, boolean isPrimitive, String name) implements Piece {}

  /** Adds a word of at least one piece. */
  record Add(boolean isKey, List<Piece> pieces) implements Step {}

  /** Adds a record component's name and value, unless the value is null. */
  record Field(String field, Value value) implements Step {}

  /** Refuses a null that later steps would follow. */
  record Require(Expr expr, String name) implements Step {}

  record Loop(Expr source, List<Step> body) implements Step {}

  /** Takes the steps if all the conditions hold. */
  record When(List<Expr> conditions, List<Step> body) implements Step {}

  /** Marks the last word as the time for which the command may block. */
  record Blocks(Unit unit) implements Step {}

  /** Starts the next command. */
  record Then(String command) implements Step {}

  /** Leaves the current command out. */
  record Skip(StandIn reply) implements Step {}

  /** Refuses an empty spread. */
  record RefuseEmpty(String name) implements Step {}

  /** Ends an HSET of a record. */
  record DeleteNullFields(StandIn nothingSet) implements Step {}

  /** Ends an HMGET, or its like, whose result is by field. */
  record ReplyByField() implements Step {}

  /** The reply of a command that was not sent. */
  enum StandIn {
    ZERO,
    OK,
    NIL,
    EMPTY_ARRAY
  }
}

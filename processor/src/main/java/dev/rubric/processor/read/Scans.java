package dev.rubric.processor.read;

import dev.rubric.processor.grammar.Word;
import dev.rubric.processor.model.Method;
import dev.rubric.processor.replies.Shape;
import dev.rubric.processor.report.Refusal;
import dev.rubric.processor.report.Tag;
import dev.rubric.processor.types.ValueType;
import java.util.List;
import java.util.Map;

/** Reads a Stream result, which follows the cursor of a SCAN-family command to its end. */
final class Scans {
  private static final Map<String, Integer> CURSOR_AT =
      Map.of("SCAN", 1, "HSCAN", 2, "SSCAN", 2, "ZSCAN", 2);

  private Scans() {}

  static Method.Result result(
      ValueType.StreamOf stream, List<Command> commands, Decodings decodings) {
    Command command = commands.get(0);
    Integer cursorAt = CURSOR_AT.get(command.name());
    if (cursorAt == null || commands.size() > 1) {
      throw misplaced();
    } else if (!command.match().words().get(cursorAt).equals(new Word.Literal("0"))) {
      throw new Refusal(
          Tag.BAD_STREAM,
          "A Stream runs from the first page to the last. Write 0 for the cursor, or return a record of the next cursor and one page.");
    }
    ReplyForm page = ReplyForm.of(command.match()).at(1);
    ValueType element = stream.element();
    if (element instanceof ValueType.Encoded encoded) {
      ValueType list = encoded.coding().on(new ValueType.Many(stream.mirror(), encoded.plain()));
      element = ((ValueType.Many) EncodedParts.ofReply(list, page)).element();
    }
    requireFit(command.name(), page.shape(), element);
    return new Method.Result(Method.Delivery.SCAN, decodings.many("list", element, page));
  }

  static Refusal misplaced() {
    return new Refusal(
        Tag.BAD_STREAM,
        "A Stream is the whole result of one SCAN, HSCAN, SSCAN or ZSCAN. Use a List here.");
  }

  private static void requireFit(String command, Shape page, ValueType element) {
    boolean isPair = element instanceof ValueType.EntryOf || element instanceof ValueType.RecordOf;
    String advice = null;
    if (page instanceof Shape.ListOf && !element.isWord()) {
      advice = "single values. Use a string, number, enum or byte[]";
    } else if (page instanceof Shape.MapOf && !isPair) {
      advice = "fields with their values. Use Map.Entry, or add NOVALUES";
    } else if (page instanceof Shape.Scored
        && !isPair
        && !(element instanceof ValueType.ScoredOf)) {
      advice = "members with their scores. Use Scored";
    }
    if (advice != null) {
      throw new Refusal(
          Tag.BAD_STREAM,
          "A Stream of %s cannot hold what %s gives: %s."
              .formatted(element.name(), command, advice));
    }
  }
}

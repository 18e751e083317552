package dev.rubric.processor.write;

import static dev.rubric.processor.write.Source.quote;

import dev.rubric.processor.model.Encoding;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.template.Unit;
import dev.rubric.processor.types.Scalar;

/** Writes the steps that are one link in a request's chain of calls. */
final class Links {
  private final Imports imports;
  private final EncoderWriter encoders;

  Links(Imports imports, EncoderWriter encoders) {
    this.imports = imports;
    this.encoders = encoders;
  }

  String of(Step step, Locals locals) {
    if (step instanceof Step.Add add) {
      StringBuilder word = new StringBuilder();
      String link = add.isKey() ? "key" : "arg";
      for (Step.Piece piece : add.pieces()) {
        word.append(
            piece instanceof Step.Value value
                ? value(link, value, locals)
                : "." + link + "(" + quote(((Step.Text) piece).text()) + ")");
        link = "and";
      }
      return word.toString();
    } else if (step instanceof Step.Field field) {
      return encoded("field(" + quote(field.field()) + ", ", field.value(), locals);
    } else if (step instanceof Step.Blocks blocks) {
      return blocks.unit() == Unit.SECONDS ? ".blocksSeconds()" : ".blocksMillis()";
    } else if (step instanceof Step.Then then) {
      return ".then(" + quote(then.command()) + ")";
    } else if (step instanceof Step.Skip skip) {
      return ".skip(" + reply(skip.reply()) + ")";
    } else if (step instanceof Step.DeleteNullFields delete) {
      return ".deleteNullFields(" + reply(delete.nothingSet()) + ")";
    } else if (step instanceof Step.ReplyByField) {
      return ".replyByField()";
    }
    throw new IllegalArgumentException("not a link: " + step);
  }

  private String value(String link, Step.Value value, Locals locals) {
    if (value.encoding() instanceof Encoding.Constant constant) {
      if (constant.scalar() == Scalar.STRING) {
        return "." + link + "String(" + named(value, locals);
      } else if (constant.scalar().isInteger() && value.isPrimitive()) {
        return "." + link + "Long(" + named(value, locals);
      }
    }
    return encoded(link + "Value(", value, locals);
  }

  private String encoded(String opening, Step.Value value, Locals locals) {
    Coder encoder = encoders.write(value.encoding());
    return ".<"
        + encoder.type()
        + ">"
        + opening
        + encoder.reference()
        + ", "
        + named(value, locals);
  }

  /** Returns the last two arguments of a link, and its closing bracket. */
  private static String named(Step.Value value, Locals locals) {
    return locals.code(value.expr()) + ", " + quote(value.name()) + ")";
  }

  private String reply(Step.StandIn standIn) {
    String reply = imports.of(Support.REPLY);
    return switch (standIn) {
      case ZERO -> "new " + reply + ".Int(0)";
      case OK -> "new " + reply + ".Status(\"OK\")";
      case NIL -> reply + ".NIL";
      case EMPTY_ARRAY ->
          "new " + reply + ".Array(" + imports.of(Support.LIST) + ".<" + reply + ">of())";
    };
  }
}

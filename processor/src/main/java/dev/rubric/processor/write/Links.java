package dev.rubric.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.rubric.processor.model.Encoding;
import dev.rubric.processor.model.Step;
import dev.rubric.processor.template.Unit;
import java.util.List;

/** Writes the steps that are one link in a request's chain of calls. */
final class Links {
  private final Fields fields;
  private final String method;

  /** Takes what failures call the method. */
  Links(Fields fields, String method) {
    this.fields = fields;
    this.method = method;
  }

  CodeBlock of(Step step, Locals locals) {
    if (step instanceof Step.Add add) {
      CodeBlock.Builder word = CodeBlock.builder();
      String link = add.isKey() ? "key" : "arg";
      for (Step.Piece piece : add.pieces()) {
        word.add(".$L($L)", link, piece(piece, locals));
        link = "and";
      }
      return word.build();
    } else if (step instanceof Step.Field field) {
      return CodeBlock.of(".field($S, $L)", field.field(), piece(field.value(), locals));
    } else if (step instanceof Step.Blocks blocks) {
      return CodeBlock.of(blocks.unit() == Unit.SECONDS ? ".blocksSeconds()" : ".blocksMillis()");
    } else if (step instanceof Step.Then then) {
      return CodeBlock.of(".then($S)", then.command());
    } else if (step instanceof Step.Skip skip) {
      return CodeBlock.of(".skip($L)", reply(skip.reply()));
    } else if (step instanceof Step.DeleteNullFields delete) {
      return CodeBlock.of(".deleteNullFields($L)", reply(delete.nothingSet()));
    } else if (step instanceof Step.ReplyByField) {
      return CodeBlock.of(".replyByField()");
    }
    throw new IllegalArgumentException("not a link: " + step);
  }

  private CodeBlock piece(Step.Piece piece, Locals locals) {
    return piece instanceof Step.Value value
        ? CodeBlock.of(
            "$L, $L, $S", encoder(value.encoding()), locals.code(value.expr()), value.name())
        : CodeBlock.of("$S", ((Step.Text) piece).text());
  }

  private CodeBlock encoder(Encoding encoding) {
    if (encoding instanceof Encoding.Constant constant) {
      return CodeBlock.of("$T.$L", Support.encoders(constant.ofTime()), constant.name());
    } else if (encoding instanceof Encoding.Coded coded) {
      return CodeBlock.of("$N", CodecWriter.encoder(coded, method, fields));
    } else if (encoding instanceof Encoding.Range range) {
      return CodeBlock.of(
          "$T.$L($L, $L)",
          Support.RANGE_ENCODERS,
          range.factory(),
          encoder(range.inner()),
          range.upper());
    }
    Encoding.Wrapped wrapped = (Encoding.Wrapped) encoding;
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        "$T.$L($L",
        Support.encoders(wrapped.ofTime()),
        wrapped.factory(),
        encoder(wrapped.inner()));
    wrapped.words().forEach(word -> code.add(", $S", word));
    return code.add(")").build();
  }

  private static CodeBlock reply(Step.StandIn reply) {
    return switch (reply) {
      case ZERO -> CodeBlock.of("new $T.Int(0)", Support.REPLY);
      case OK -> CodeBlock.of("new $T.Status($S)", Support.REPLY, "OK");
      case NIL -> CodeBlock.of("$T.NIL", Support.REPLY);
      case EMPTY_ARRAY -> CodeBlock.of("new $T.Array($T.of())", Support.REPLY, List.class);
    };
  }
}

package dev.rubric.processor.write;

import static dev.rubric.processor.write.Source.quote;

import dev.rubric.processor.model.Codec;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.model.Encoding;
import javax.lang.model.type.TypeKind;

/** Declares the encoders and decoders that adapt codecs. */
final class CodecWriter {
  private final Fields fields;
  private final Imports imports;

  CodecWriter(Fields fields, Imports imports) {
    this.fields = fields;
    this.imports = imports;
  }

  /** Takes also the method, which a refusal to compare names. */
  Coder encoder(Encoding.Coded coded, String method) {
    Codec codec = coded.codec();
    // JSON is never randomized.
    return coded.compared() && codec instanceof Codec.Named named
        ? declare(
            Support.ENCODER,
            "comparedEncoder",
            codec,
            ", " + quote(method) + ", " + quote(named.name()))
        : declare(Support.ENCODER, "encoder", codec, "");
  }

  Coder decoder(Decoding.Coded coded) {
    return declare(Support.DECODER, "decoder", coded.codec(), ", " + quote(coded.typeName()));
  }

  private Coder declare(Support kind, String factory, Codec codec, String moreArguments) {
    String title =
        codec instanceof Codec.Named named
            ? Names.upperSnake(named.name())
            : Coder.title(codec.type()) + "_JSON";
    String type = imports.of(codec.type());
    String arguments = code(codec, type) + moreArguments;
    return fields.coder(
        kind,
        title + "_" + kind.name(),
        type,
        imports.of(Support.CODECS) + "." + factory + "(" + arguments + ")",
        codec.boundValue().isPresent());
  }

  private String code(Codec codec, String type) {
    if (codec instanceof Codec.Named named) {
      return fields.bound(named.name());
    }
    String mapper = codec.boundValue().map(name -> fields.bound(name) + ", ").orElse("");
    String token =
        codec.type().getKind() == TypeKind.DECLARED && !type.contains("<")
            ? type + ".class"
            : "new " + imports.of(Support.TYPE_REFERENCE, type) + "() {}";
    return imports.of(Support.JSON_CODEC) + ".of(" + mapper + token + ")";
  }
}

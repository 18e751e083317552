package dev.rubric.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.rubric.processor.model.Codec;
import dev.rubric.processor.model.Decoding;
import dev.rubric.processor.model.Encoding;
import java.util.List;

/** Declares the encoders and decoders that adapt codecs, each once. */
final class CodecWriter {
  private CodecWriter() {}

  /** Takes also the method, which a refusal to compare names. */
  static String encoder(Encoding.Coded coded, String method, Fields fields) {
    Codec codec = coded.codec();
    // JSON is never randomized.
    if (coded.compared() && codec instanceof Codec.Named named) {
      CodeBlock code =
          CodeBlock.of(
              "$T.comparedEncoder($L, $S, $S)",
              Support.CODECS,
              code(codec, fields),
              method,
              named.name());
      return declare(List.of(codec, method), codec, Support.ENCODER, code, fields);
    }
    CodeBlock code = CodeBlock.of("$T.encoder($L)", Support.CODECS, code(codec, fields));
    return declare(codec, codec, Support.ENCODER, code, fields);
  }

  static String decoder(Decoding.Coded coded, Fields fields) {
    Codec codec = coded.codec();
    CodeBlock code =
        CodeBlock.of("$T.decoder($L, $S)", Support.CODECS, code(codec, fields), coded.typeName());
    return declare(coded, codec, Support.DECODER, code, fields);
  }

  private static String declare(
      Object key, Codec codec, ClassName adapter, CodeBlock code, Fields fields) {
    String name =
        codec instanceof Codec.Named named
            ? named.name()
            : DecoderWriter.name(codec.type()) + "Json";
    TypeName type = ParameterizedTypeName.get(adapter, codec.type());
    return fields.once(
        key,
        () ->
            fields.declare(
                name + adapter.simpleName(), type, code, codec.boundValue().isPresent()));
  }

  private static CodeBlock code(Codec codec, Fields fields) {
    if (codec instanceof Codec.Named named) {
      return CodeBlock.of("$N", fields.bound(named.name()));
    }
    String mapper = codec.boundValue().map(name -> fields.bound(name) + ", ").orElse("");
    return codec.type() instanceof ClassName
        ? CodeBlock.of("$T.of($L$T.class)", Support.JSON_CODEC, mapper, codec.type())
        : CodeBlock.of(
            "$T.of($Lnew $T<$T>() {})",
            Support.JSON_CODEC,
            mapper,
            Support.TYPE_REFERENCE,
            codec.type());
  }
}

package dev.rubric.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.rubric.processor.model.Decoding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes decoders. Those of records and enums become constants, shared by all methods. */
final class DecoderWriter {
  private final Fields fields;
  private final Map<Decoding, CodeBlock> declared = new HashMap<>();

  DecoderWriter(Fields fields) {
    this.fields = fields;
  }

  CodeBlock write(Decoding decoding) {
    if (decoding instanceof Decoding.Constant constant) {
      return CodeBlock.of("$T.$L", Support.decoders(constant.ofTime()), constant.name());
    } else if (decoding instanceof Decoding.Coded coded) {
      return CodeBlock.of("$N", CodecWriter.decoder(coded, fields));
    } else if (declared.containsKey(decoding)) {
      return declared.get(decoding);
    } else if (decoding instanceof Decoding.OfRecord record) {
      return declare(
          record,
          name(record.type()) + (record.byName() ? "FromHash" : "FromArray"),
          record.type(),
          record(record));
    } else if (decoding instanceof Decoding.OfEnum enumeration) {
      ClassName type = enumeration.type();
      CodeBlock code =
          CodeBlock.of("$T.enumOf($S, $T.values())", Support.decoders(false), name(type), type);
      return declare(decoding, name(type) + "ByName", type, code);
    }
    Decoding.Combined combined = (Decoding.Combined) decoding;
    return CodeBlock.of(
        "$T.$L($L)",
        Support.decoders(false),
        combined.factory(),
        combined.parts().stream().map(this::write).collect(CodeBlock.joining(", ")));
  }

  private CodeBlock record(Decoding.OfRecord record) {
    List<Decoding.Component> components = record.components();
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < components.size(); i++) {
      Decoding.Component component = components.get(i);
      String getter =
          switch (component.ifAbsent()) {
            case REFUSE -> "required";
            case NULL -> "orNull";
            case DECODE -> "get";
          };
      values.add(
          CodeBlock.of("\n$N.$L($L, $L)", fields.row(), getter, i, component(record, component)));
    }
    return CodeBlock.of(
        "$T.$L($>$>\n$S,\n$T.of($L),\n$N -> new $T($>$>$L)$<$<)$<$<",
        Support.ROW,
        record.byName() ? "fromHash" : "fromArray",
        name(record.type()),
        List.class,
        components.stream()
            .map(each -> CodeBlock.of("$S", each.name()))
            .collect(CodeBlock.joining(",$W")),
        fields.row(),
        record.type(),
        CodeBlock.join(values, ","));
  }

  /** The constructor runs for every reply, so what it uses is built beforehand. */
  private CodeBlock component(Decoding.OfRecord record, Decoding.Component component) {
    Decoding decoding = component.decoding();
    CodeBlock code = write(decoding);
    return decoding instanceof Decoding.Combined && !declared.containsKey(decoding)
        ? declare(decoding, name(record.type()) + "_" + component.name(), component.type(), code)
        : code;
  }

  private CodeBlock declare(Decoding decoding, String name, TypeName type, CodeBlock code) {
    TypeName decoder = ParameterizedTypeName.get(Support.DECODER, type);
    CodeBlock constant =
        CodeBlock.of("$N", fields.declare(name, decoder, code, needsInstance(decoding)));
    declared.put(decoding, constant);
    return constant;
  }

  /** Returns whether a decoder depends on a bound value. */
  static boolean needsInstance(Decoding decoding) {
    if (decoding instanceof Decoding.Combined combined) {
      return combined.parts().stream().anyMatch(DecoderWriter::needsInstance);
    } else if (decoding instanceof Decoding.OfRecord record) {
      return record.components().stream().anyMatch(each -> needsInstance(each.decoding()));
    }
    return decoding instanceof Decoding.Coded coded && coded.codec().boundValue().isPresent();
  }

  static String name(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return name(array.componentType().box()) + "Array";
    }
    return (type instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) type)
        .simpleName();
  }
}

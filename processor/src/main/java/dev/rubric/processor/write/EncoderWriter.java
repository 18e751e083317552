package dev.rubric.processor.write;

import dev.rubric.processor.model.Encoding;
import dev.rubric.processor.types.Scalar;

/** Declares encoders, each once for all the methods of a class. */
final class EncoderWriter {
  private final Fields fields;
  private final Imports imports;
  private final String method;

  /** Takes what failures call the method. */
  EncoderWriter(Fields fields, Imports imports, String method) {
    this.fields = fields;
    this.imports = imports;
    this.method = method;
  }

  Coder write(Encoding encoding) {
    if (encoding instanceof Encoding.Constant constant) {
      Scalar scalar = constant.scalar();
      String type = scalar == Scalar.BYTES ? "byte[]" : imports.topLevel(scalar.className());
      return Coder.constant(imports.of(Support.encoders(scalar.isTime())), constant.name(), type);
    } else if (encoding instanceof Encoding.OfEnum) {
      return Coder.constant(imports.of(Support.ENCODERS), "ENUM", imports.of(Support.ENUM, "?"));
    } else if (encoding instanceof Encoding.Coded coded) {
      return new CodecWriter(fields, imports).encoder(coded, method);
    } else if (encoding instanceof Encoding.Range range) {
      Coder inner = write(range.inner());
      return around(
          inner,
          (range.upper() ? "UPPER_" : "LOWER_") + Names.upperSnake(range.factory()),
          imports.of(Support.RANGE_END, "? extends " + inner.type()),
          imports.of(Support.RANGE_ENCODERS) + ".<" + inner.type() + ">" + range.factory(),
          ", " + range.upper());
    }
    Encoding.Wrapped wrapped = (Encoding.Wrapped) encoding;
    Coder inner = write(wrapped.inner());
    StringBuilder words = new StringBuilder();
    for (String word : wrapped.words()) {
      words.append(',').append(Source.WRAP).append(Source.quote(word));
    }
    return around(
        inner,
        Names.upperSnake(wrapped.factory()),
        inner.type(),
        imports.of(Support.encoders(wrapped.ofTime())) + "." + wrapped.factory(),
        words.toString());
  }

  private Coder around(
      Coder inner, String title, String type, String factory, String moreArguments) {
    return fields.coder(
        Support.ENCODER,
        title + "_" + inner.title(),
        type,
        factory + "(" + inner.reference() + moreArguments + ")",
        inner.perInstance());
  }
}

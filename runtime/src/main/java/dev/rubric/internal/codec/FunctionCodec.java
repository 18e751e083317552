package dev.rubric.internal.codec;

import dev.rubric.Codec;
import dev.rubric.Reply;
import dev.rubric.support.Decoders;
import dev.rubric.support.Encoders;
import dev.rubric.support.Mismatch;
import java.util.Objects;
import java.util.function.Function;

/** A codec made of two functions. */
public record FunctionCodec<T>(
    Function<? super T, byte[]> encoder, Function<byte[], ? extends T> decoder)
    implements Codec<T> {
  public static final Codec<String> UTF8 =
      new FunctionCodec<>(FunctionCodec::toUtf8, FunctionCodec::fromUtf8);
  public static final Codec<byte[]> BYTES = new FunctionCodec<>(bytes -> bytes, bytes -> bytes);

  public FunctionCodec {
    Objects.requireNonNull(encoder, "encode");
    Objects.requireNonNull(decoder, "decode");
  }

  @Override
  public byte[] encode(T value) {
    return encoder.apply(value);
  }

  @Override
  public T decode(byte[] bytes) {
    return decoder.apply(bytes);
  }

  private static byte[] toUtf8(String text) {
    try {
      return Encoders.STRING.encode(text);
    } catch (IllegalArgumentException e) {
      throw new Unfit("the text " + e.getMessage());
    }
  }

  private static String fromUtf8(byte[] bytes) {
    try {
      return Decoders.STRING.decode(new Reply.Bulk(bytes));
    } catch (Mismatch e) {
      throw new Unfit("the value is not UTF-8");
    }
  }
}

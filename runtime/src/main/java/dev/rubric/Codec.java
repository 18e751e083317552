package dev.rubric;

import dev.rubric.internal.codec.FunctionCodec;
import java.util.function.Function;

/**
 * Turns values into the bytes that Redis stores, and back. A repository gets one from a
 * {@code @Bound} method and names it in {@code @Encoded}. It must be thread-safe, and is never
 * given null or nil.
 *
 * <p>If a codec throws, the call fails with the exception's class and place, but without its
 * message, which may quote the value.
 *
 * @see JsonCodec
 * @see EncryptingCodec
 */
public interface Codec<T> {
  /**
   * Returns the bytes of a value: always the same ones, unless this is a {@link RandomizedCodec}.
   */
  byte[] encode(T value);

  /** Returns the value that the bytes stand for, never null. It must not change the array. */
  T decode(byte[] bytes);

  /** Returns a codec made of two functions. */
  static <T> Codec<T> of(Function<? super T, byte[]> encode, Function<byte[], ? extends T> decode) {
    return new FunctionCodec<>(encode, decode);
  }

  /** Returns the codec that stores text as strict UTF-8, for another codec to wrap. */
  static Codec<String> utf8() {
    return FunctionCodec.UTF8;
  }

  /** Returns the codec that stores bytes as they are, for another codec to wrap. */
  static Codec<byte[]> bytes() {
    return FunctionCodec.BYTES;
  }
}

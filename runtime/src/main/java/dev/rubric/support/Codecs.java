package dev.rubric.support;

import dev.rubric.Codec;
import dev.rubric.EncryptingCodec;
import dev.rubric.RandomizedCodec;
import dev.rubric.internal.codec.Guard;
import dev.rubric.internal.codec.Jackson;
import dev.rubric.internal.codec.Unfit;
import dev.rubric.internal.value.Replies;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Adapts a {@link Codec} to the call path. Generated code makes each codec and adapter once: as a
 * constant, or in the constructor if it depends on a bound value.
 *
 * <ul>
 *   <li>For {@code @Encoded("cards")}, the codec is the bound value {@code cards}.
 *   <li>For {@code @Json}, it is {@code JsonCodec.of(Item.class)}, or {@code JsonCodec.of(new
 *       TypeReference<List<Item>>() {})} if the type has arguments. {@code TypeReference} is in
 *       {@code tools.jackson.core.type}. The type must hold no type variable.
 *   <li>If the repository has a bound {@code tools.jackson.databind.ObjectMapper}, or a subtype,
 *       that goes first: {@code JsonCodec.of(mapper, Item.class)}.
 * </ul>
 *
 * <p>What a codec throws is reported by its class and place, never with its message or as a cause.
 */
public final class Codecs {
  private Codecs() {}

  /** Returns the encoder for a value that Redis only stores. */
  public static <T> Encoder<T> encoder(Codec<T> codec) {
    // Another codec may return the caller's array, or one that it uses again.
    boolean fresh = codec instanceof Jackson || codec instanceof EncryptingCodec;
    return value -> {
      try {
        byte[] bytes = Guard.encode(codec, value);
        return fresh ? bytes : bytes.clone();
      } catch (Unfit e) {
        throw new IllegalArgumentException("cannot be encoded: " + e.getMessage());
      }
    };
  }

  /**
   * Returns the encoder for a value that Redis compares, such as a key, a field or a set member. A
   * codec that is randomized without saying so, as one that wraps encryption may be, is found out
   * by encoding the first value twice; that call and every later one is then refused.
   *
   * @param method the method that compares, as in {@code Cards.remove}
   * @param name the name of the bound codec
   * @throws IllegalArgumentException at once, if the codec is a {@link RandomizedCodec}
   */
  public static <T> Encoder<T> comparedEncoder(Codec<T> codec, String method, String name) {
    String problem =
        "the codec " + name + " is randomized, so Redis could never match a value that it encodes";
    if (codec instanceof RandomizedCodec) {
      throw new IllegalArgumentException(method + ": " + problem + ".");
    }
    Encoder<T> encoder = encoder(codec);
    AtomicBoolean repeats = new AtomicBoolean();
    return value -> {
      byte[] bytes = encoder.encode(value);
      if (!repeats.get()) {
        if (!Arrays.equals(bytes, encoder.encode(value))) {
          throw new IllegalArgumentException("cannot be encoded: " + problem);
        }
        repeats.set(true);
      }
      return bytes;
    };
  }

  /**
   * Returns the decoder of one stored value. Like {@link Decoders#STRING} it refuses nil and
   * aggregates and never gives null, so it is combined in the same ways, as by {@link
   * Decoders#nullable}.
   *
   * @param type what errors call the type, such as {@code Card}
   */
  public static <T> Decoder<T> decoder(Codec<T> codec, String type) {
    return reply -> {
      try {
        return Guard.decode(codec, Replies.bytes(reply, type));
      } catch (Unfit e) {
        throw new Mismatch("the reply cannot be decoded as " + type + ": " + e.getMessage());
      }
    };
  }
}

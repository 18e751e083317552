package dev.rubric;

import dev.rubric.internal.codec.Envelope;
import dev.rubric.internal.codec.Guard;
import dev.rubric.internal.codec.Unfit;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.crypto.SecretKey;

/**
 * Encrypts the bytes of another codec with AES-GCM. It writes with one key and reads with any that
 * it knows, so keys can be rotated. Immutable and thread-safe.
 *
 * <pre>{@code
 * RandomizedCodec<Card> cards =
 *     EncryptingCodec.of(JsonCodec.of(Card.class), 2, newKey).alsoReading(1, oldKey);
 * }</pre>
 *
 * <p>Nonces are random, so one key must encrypt no more than 2<sup>32</sup> values, over all
 * processes. A value is not bound to its Redis key: whoever can write to Redis can move it to
 * another key, or put an older one back. Its length is not hidden.
 */
public final class EncryptingCodec<T> implements RandomizedCodec<T> {
  private final Codec<T> inner;
  private final Envelope writing;
  private final Map<Integer, Envelope> reading;

  private EncryptingCodec(Codec<T> inner, Envelope writing, Map<Integer, Envelope> reading) {
    this.inner = inner;
    this.writing = writing;
    this.reading = Map.copyOf(reading);
  }

  /**
   * Returns a codec that writes and reads with one key.
   *
   * @param keyId zero or more; stored in the clear with each value
   * @param key an AES key of 16, 24 or 32 random bytes
   * @throws IllegalArgumentException if the id or the key is not valid
   */
  public static <T> EncryptingCodec<T> of(Codec<T> inner, int keyId, SecretKey key) {
    Envelope envelope = new Envelope(keyId, key);
    return new EncryptingCodec<>(
        Objects.requireNonNull(inner, "inner"), envelope, Map.of(keyId, envelope));
  }

  /**
   * Returns a codec that also reads what was written with another key.
   *
   * @throws IllegalArgumentException if the id is taken, or the id or the key is not valid
   */
  public EncryptingCodec<T> alsoReading(int keyId, SecretKey key) {
    Map<Integer, Envelope> more = new HashMap<>(reading);
    if (more.put(keyId, new Envelope(keyId, key)) != null) {
      throw new IllegalArgumentException("The key id " + keyId + " is given twice.");
    }
    return new EncryptingCodec<>(inner, writing, more);
  }

  /**
   * Returns the value, encrypted under a new nonce.
   *
   * @throws IllegalArgumentException if the wrapped codec fails
   */
  @Override
  public byte[] encode(T value) {
    return writing.seal(Guard.encode(inner, value));
  }

  /**
   * Returns the value. The wrapped codec sees only bytes that have proved authentic.
   *
   * @throws IllegalArgumentException if the bytes were altered or cut short, if their key is
   *     unknown or wrong, or if the wrapped codec fails
   */
  @Override
  public T decode(byte[] bytes) {
    int keyId = Envelope.keyId(bytes);
    Envelope envelope = reading.get(keyId);
    if (envelope == null) {
      throw new Unfit("the value is encrypted with key " + keyId + ", which the codec lacks");
    }
    return Guard.decode(inner, envelope.open(bytes));
  }
}

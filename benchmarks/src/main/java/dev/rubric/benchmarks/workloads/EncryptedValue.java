package dev.rubric.benchmarks.workloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Codec;
import dev.rubric.EncryptingCodec;
import dev.rubric.RandomizedCodec;
import dev.rubric.Redis;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Encoded;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * A string under AES-256-GCM. The peers keep a cipher for each thread, and store nonce and text.
 */
public final class EncryptedValue extends RoundTrip<String> {
  private static final int NONCE = 12;
  private static final int TAG = 16;

  @RedisRepository
  interface Secrets {
    @Bound
    RandomizedCodec<String> sealed();

    @RedisCommand("SET value:<id> <text>")
    void save(String id, @Encoded("sealed") String text);

    @RedisCommand("GET value:<id>")
    @Encoded("sealed")
    @Nullable String find(String id);
  }

  private static final ThreadLocal<Cipher> CIPHERS =
      ThreadLocal.withInitial(EncryptedValue::cipher);

  private final SecureRandom random = new SecureRandom();
  private final SecretKey key;

  public EncryptedValue(int size) {
    super(Values.ofSize(size));
    byte[] secret = new byte[32];
    random.nextBytes(secret);
    key = new SecretKeySpec(secret, "AES");
  }

  @Override
  public Calls rubric(Redis redis) {
    Secrets secrets =
        new EncryptedValue_SecretsImpl(redis, EncryptingCodec.of(Codec.utf8(), 1, key));
    return n -> {
      secrets.save(values.id(n), values.get(n));
      return secrets.find(values.id(n));
    };
  }

  @Override
  Codec<String> byHand() {
    return Codec.of(this::seal, this::open);
  }

  private byte[] seal(String text) {
    byte[] plain = text.getBytes(UTF_8);
    byte[] nonce = new byte[NONCE];
    random.nextBytes(nonce);
    byte[] sealed = Arrays.copyOf(nonce, NONCE + plain.length + TAG);
    try {
      ready(Cipher.ENCRYPT_MODE, sealed).doFinal(plain, 0, plain.length, sealed, NONCE);
      return sealed;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private String open(byte[] sealed) {
    try {
      return new String(
          ready(Cipher.DECRYPT_MODE, sealed).doFinal(sealed, NONCE, sealed.length - NONCE), UTF_8);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private Cipher ready(int mode, byte[] sealed) throws GeneralSecurityException {
    Cipher cipher = CIPHERS.get();
    cipher.init(mode, key, new GCMParameterSpec(TAG * Byte.SIZE, sealed, 0, NONCE));
    return cipher;
  }

  private static Cipher cipher() {
    try {
      return Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}

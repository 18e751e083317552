package dev.rubric.internal.codec;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;

/**
 * Seals and opens values under one key. The layout is a stored format: a mark, a version, the key
 * id and the nonce, all authenticated, and then the ciphertext and its tag.
 *
 * <p>A cipher belongs to one thread from when it is taken out of its slot until it is put back.
 * Ciphers are kept because making one and expanding its key cost more than a small value does.
 */
public final class Envelope {
  /** No UTF-8 text holds this byte, so a value stored in the clear is told apart. */
  private static final byte MARK = (byte) 0xFE;

  private static final byte VERSION = 1;
  private static final int KEY_ID_AT = 2;
  private static final int NONCE_AT = 6;
  private static final int NONCE_BYTES = 12;
  private static final int HEADER_BYTES = NONCE_AT + NONCE_BYTES;
  private static final int TAG_BYTES = 16;
  private static final int SLOTS = 64;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final int keyId;
  private final SecretKey key;
  private final AtomicReferenceArray<Cipher> idle = new AtomicReferenceArray<>(SLOTS);

  public Envelope(int keyId, SecretKey key) {
    if (keyId < 0) {
      throw new IllegalArgumentException("A key id cannot be negative.");
    }
    this.keyId = keyId;
    this.key = Objects.requireNonNull(key, "key");
    try {
      start(Cipher.DECRYPT_MODE, new byte[HEADER_BYTES]);
    } catch (GeneralSecurityException e) {
      throw new IllegalArgumentException(
          "The key " + keyId + " is not an AES key of 16, 24 or 32 bytes.", e);
    }
  }

  /** Returns the id of the key that a sealed value names, once its layout has been checked. */
  public static int keyId(byte[] sealed) {
    if (sealed.length == 0 || sealed[0] != MARK) {
      throw new Unfit("the value is not encrypted, or not by this codec");
    }
    if (sealed.length > 1 && sealed[1] != VERSION) {
      throw new Unfit("the encrypted value has a format version that this release does not know");
    }
    if (sealed.length < HEADER_BYTES + TAG_BYTES) {
      throw new Unfit("the encrypted value is cut short");
    }
    return ByteBuffer.wrap(sealed).getInt(KEY_ID_AT);
  }

  public byte[] seal(byte[] plain) {
    byte[] nonce = new byte[NONCE_BYTES];
    RANDOM.nextBytes(nonce);
    byte[] sealed = new byte[HEADER_BYTES + plain.length + TAG_BYTES];
    ByteBuffer.wrap(sealed).put(MARK).put(VERSION).putInt(keyId).put(nonce);
    try {
      Cipher cipher = start(Cipher.ENCRYPT_MODE, sealed);
      cipher.doFinal(plain, 0, plain.length, sealed, HEADER_BYTES);
      idle.setRelease(slot(), cipher);
      return sealed;
    } catch (GeneralSecurityException e) {
      throw failed(e);
    }
  }

  /** Opens a value that has passed {@link #keyId(byte[])}. */
  public byte[] open(byte[] sealed) {
    try {
      Cipher cipher = start(Cipher.DECRYPT_MODE, sealed);
      byte[] plain = cipher.doFinal(sealed, HEADER_BYTES, sealed.length - HEADER_BYTES);
      idle.setRelease(slot(), cipher);
      return plain;
    } catch (AEADBadTagException e) {
      throw new Unfit(
          "the encrypted value was altered or cut short, or key "
              + keyId
              + " is not the one that wrote it");
    } catch (GeneralSecurityException e) {
      throw failed(e);
    }
  }

  private Cipher start(int mode, byte[] header) throws GeneralSecurityException {
    Cipher cipher = idle.getAndSet(slot(), null);
    if (cipher == null) {
      cipher = Cipher.getInstance("AES/GCM/NoPadding");
    }
    cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * 8, header, NONCE_AT, NONCE_BYTES));
    cipher.updateAAD(header, 0, HEADER_BYTES);
    return cipher;
  }

  private static int slot() {
    return System.identityHashCode(Thread.currentThread()) & (SLOTS - 1);
  }

  private Unfit failed(GeneralSecurityException e) {
    return new Unfit("AES-GCM with key " + keyId + " failed with " + e.getClass().getName());
  }
}

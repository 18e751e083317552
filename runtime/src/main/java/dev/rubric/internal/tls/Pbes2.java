package dev.rubric.internal.tls;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Decrypts PKCS#8 keys under the schemes that openssl picks by default (RFC 8018). The JDK has the
 * ciphers, but its own reader refuses Triple DES, which {@code openssl req} uses.
 */
final class Pbes2 {
  private static final int MAX_ITERATIONS = 10_000_000;
  private static final String PBES2 = "2a864886f70d01050d";
  private static final String PBKDF2 = "2a864886f70d01050c";
  private static final String HMAC_SHA1 = "2a864886f70d0207";
  private static final Map<String, String> DERIVATIONS =
      Map.ofEntries(
          Map.entry(HMAC_SHA1, "PBKDF2WithHmacSHA1"),
          Map.entry("2a864886f70d0209", "PBKDF2WithHmacSHA256"),
          Map.entry("2a864886f70d020a", "PBKDF2WithHmacSHA384"),
          Map.entry("2a864886f70d020b", "PBKDF2WithHmacSHA512"));
  private static final Map<String, Cbc> CIPHERS =
      Map.of(
          "608648016503040102", new Cbc("AES", 128),
          "608648016503040116", new Cbc("AES", 192),
          "60864801650304012a", new Cbc("AES", 256),
          "2a864886f70d0307", new Cbc("DESede", 192));

  private Pbes2() {}

  /** The plain PKCS#8 form of an EncryptedPrivateKeyInfo, or null if its scheme is another. */
  static byte @Nullable [] decrypt(Der info, String password, PemFile file)
      throws GeneralSecurityException {
    Der scheme = info.child(0);
    if (!scheme.child(0).hex().equals(PBES2)) {
      return null;
    }
    Der derivation = scheme.child(1).child(0);
    Der encryption = scheme.child(1).child(1);
    if (!derivation.child(0).hex().equals(PBKDF2)) {
      return null;
    }
    Der parameters = derivation.child(1);
    String algorithm = DERIVATIONS.get(hash(parameters));
    Cbc cbc = CIPHERS.get(encryption.child(0).hex());
    if (algorithm == null || cbc == null) {
      return null;
    }
    BigInteger iterations = parameters.child(1).integer();
    if (iterations.compareTo(BigInteger.valueOf(MAX_ITERATIONS)) > 0) {
      throw file.problem("is encrypted with more than " + MAX_ITERATIONS + " iterations");
    }
    PBEKeySpec spec =
        new PBEKeySpec(
            password.toCharArray(), parameters.child(0).content, iterations.intValue(), cbc.bits);
    byte[] key = SecretKeyFactory.getInstance(algorithm).generateSecret(spec).getEncoded();
    Cipher cipher = Cipher.getInstance(cbc.name + "/CBC/PKCS5Padding");
    cipher.init(
        Cipher.DECRYPT_MODE,
        new SecretKeySpec(key, cbc.name),
        new IvParameterSpec(encryption.child(1).content));
    return cipher.doFinal(info.child(1).content);
  }

  private static String hash(Der parameters) {
    for (Der parameter : parameters.children()) {
      if (parameter.tag == Der.SEQUENCE) {
        return parameter.child(0).hex();
      }
    }
    return HMAC_SHA1;
  }

  private record Cbc(String name, int bits) {}
}

package dev.rubric.internal.tls;

import dev.rubric.internal.tls.PemFile.Block;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a private key by bringing it to plain PKCS#8, the one form that the JDK takes. Errors carry
 * no cause, since a parser's message may quote bytes of the key.
 */
final class PrivateKeys {
  private static final byte[] RSA_WITH_NO_PARAMETERS =
      HexFormat.of().parseHex("06092a864886f70d0101010500");
  private static final byte[] EC = HexFormat.of().parseHex("06072a8648ce3d0201");
  private static final int CURVE_TAG = 0xa0;

  private PrivateKeys() {}

  static PrivateKey read(PemFile file, @Nullable String password) {
    Block block = file.privateKey();
    if (block.isEncrypted()) {
      return decrypted(file, block, password);
    }
    try {
      return key(
          switch (block.label) {
            case "PRIVATE KEY" -> block.bytes();
            case "RSA PRIVATE KEY" -> pkcs8(block.bytes(), RSA_WITH_NO_PARAMETERS);
            case "EC PRIVATE KEY" -> pkcs8(block.bytes(), EC, curve(block.bytes()));
            default ->
                throw file.problem("has a key of a kind that is not supported, " + block.label);
          });
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw file.problem("has a key that is damaged, or is not RSA, EdDSA or EC on a named curve");
    }
  }

  private static PrivateKey decrypted(PemFile file, Block block, @Nullable String password) {
    if (password == null) {
      throw file.problem("is encrypted, and no key password is set");
    }
    try {
      byte[] plain =
          block.label.equals("ENCRYPTED PRIVATE KEY")
              ? Pbes2.decrypt(Der.read(block.bytes()), password, file)
              : null;
      return key(plain != null ? plain : withLibrary(file, block, password));
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw file.problem("cannot be decrypted: the key password is wrong, or the file is damaged");
    }
  }

  private static byte[] withLibrary(PemFile file, Block block, String password)
      throws GeneralSecurityException {
    try {
      return BouncyCastle.decrypt(block.text(), password);
    } catch (NoClassDefFoundError e) {
      throw file.problem(
          "is encrypted in a way that needs the library org.bouncycastle:bcpkix-jdk18on. Add it, or convert the key: openssl pkcs8 -topk8 -v2 aes-256-cbc -in old.key -out new.key");
    }
  }

  private static PrivateKey key(byte[] pkcs8) throws GeneralSecurityException {
    InvalidKeySpecException refusals = new InvalidKeySpecException();
    for (String algorithm : List.of("RSA", "EC", "EdDSA", "RSASSA-PSS")) {
      try {
        return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
      } catch (InvalidKeySpecException e) {
        refusals.addSuppressed(e);
      }
    }
    throw refusals;
  }

  /** A PrivateKeyInfo (RFC 5208) around a traditional key. */
  private static byte[] pkcs8(byte[] key, byte[]... algorithm) {
    return Der.write(
        Der.SEQUENCE,
        Der.write(Der.INTEGER, new byte[] {0}),
        Der.write(Der.SEQUENCE, algorithm),
        Der.write(Der.OCTET_STRING, key));
  }

  /** The parameters inside an ECPrivateKey (RFC 5915). */
  private static byte[] curve(byte[] key) throws InvalidKeySpecException {
    Der parameters = Der.read(key).child(2);
    if (parameters.tag != CURVE_TAG) {
      throw new InvalidKeySpecException("The key names no curve.");
    }
    return parameters.content;
  }
}

package dev.rubric.internal.tls;

import java.io.IOException;
import java.io.StringReader;
import java.security.GeneralSecurityException;
import java.security.Provider;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcePEMDecryptorProviderBuilder;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;

/** Decrypts the rarer forms of key. The only class that needs the optional library. */
final class BouncyCastle {
  private BouncyCastle() {}

  /** The plain PKCS#8 form of the encrypted key in {@code pem}. */
  static byte[] decrypt(String pem, String password) throws GeneralSecurityException {
    // Not registered: the JVM's providers are the application's to choose.
    Provider provider = new BouncyCastleProvider();
    char[] secret = password.toCharArray();
    try (PEMParser parser = new PEMParser(new StringReader(pem))) {
      Object key = parser.readObject();
      if (key instanceof PEMEncryptedKeyPair pair) {
        return pair.decryptKeyPair(
                new JcePEMDecryptorProviderBuilder().setProvider(provider).build(secret))
            .getPrivateKeyInfo()
            .getEncoded();
      }
      if (key instanceof PKCS8EncryptedPrivateKeyInfo info) {
        return info.decryptPrivateKeyInfo(
                new JcePKCSPBEInputDecryptorProviderBuilder().setProvider(provider).build(secret))
            .getEncoded();
      }
      throw new GeneralSecurityException("Not an encrypted key.");
    } catch (IOException | PKCSException | RuntimeException e) {
      throw new GeneralSecurityException(e);
    }
  }
}

package dev.rubric.internal.tls;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.security.auth.x500.X500Principal;
import org.jspecify.annotations.Nullable;

/** A client's private key, and its certificate followed by the issuers. */
final class Identity {
  final PrivateKey key;
  final List<X509Certificate> chain;

  private Identity(PrivateKey key, List<X509Certificate> chain) {
    this.key = key;
    this.chain = chain;
  }

  static Identity read(Path certificatePath, @Nullable Path keyPath, @Nullable String password) {
    PemFile certificateFile = new PemFile("certificate file", certificatePath);
    List<X509Certificate> certificates = certificateFile.someCertificates();
    PemFile keyFile = keyPath == null ? certificateFile : new PemFile("key file", keyPath);
    PrivateKey key = PrivateKeys.read(keyFile, password);
    try {
      for (X509Certificate certificate : certificates) {
        if (isPair(key, certificate.getPublicKey())) {
          return new Identity(key, chain(certificate, certificates));
        }
      }
    } catch (GeneralSecurityException e) {
      throw keyFile.problem(
          "has a key that this JVM cannot sign with: its curve or algorithm is not supported");
    }
    throw keyFile.problem(
        "has a key that matches no certificate in " + certificatePath.toAbsolutePath());
  }

  /** Bundles are joined in any order, and a key store takes only the order of issue. */
  private static List<X509Certificate> chain(X509Certificate leaf, List<X509Certificate> all) {
    Map<X500Principal, X509Certificate> unused = new LinkedHashMap<>();
    for (X509Certificate certificate : all) {
      if (!certificate.equals(leaf)) {
        unused.putIfAbsent(certificate.getSubjectX500Principal(), certificate);
      }
    }
    List<X509Certificate> chain = new ArrayList<>();
    for (X509Certificate next = leaf;
        next != null;
        next = unused.remove(next.getIssuerX500Principal())) {
      chain.add(next);
    }
    return chain;
  }

  private static boolean isPair(PrivateKey key, PublicKey certified)
      throws GeneralSecurityException {
    if (key instanceof RSAKey rsa) {
      return certified instanceof RSAKey other && rsa.getModulus().equals(other.getModulus());
    }
    Signature signature =
        Signature.getInstance(key.getAlgorithm().equals("EC") ? "SHA256withECDSA" : "EdDSA");
    signature.initSign(key);
    signature.update((byte) 0);
    byte[] signed = signature.sign();
    try {
      signature.initVerify(certified);
      signature.update((byte) 0);
      return signature.verify(signed);
    } catch (InvalidKeyException | SignatureException e) {
      return false;
    }
  }
}

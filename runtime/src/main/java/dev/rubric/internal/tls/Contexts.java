package dev.rubric.internal.tls;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Makes the context that TLS connections are opened with. */
public final class Contexts {
  private Contexts() {}

  /** The JVM's own context, which the {@code javax.net.ssl} properties set up. */
  public static SSLContext ofJvm() {
    try {
      return SSLContext.getDefault();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("The JVM's default TLS context cannot be made.", e);
    }
  }

  /**
   * A context from PEM files.
   *
   * @param ca a file or directory; null to trust what the JVM trusts
   * @param certificate null to show servers none
   * @param key null if it is in the certificate's file
   * @throws IllegalStateException naming the file at fault and what is wrong with it
   */
  public static SSLContext ofPem(
      @Nullable Path ca,
      @Nullable Path certificate,
      @Nullable Path key,
      @Nullable String keyPassword) {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(
          certificate == null ? null : showing(Identity.read(certificate, key, keyPassword)),
          ca == null ? null : trusting(ca),
          null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException("The JVM cannot make a TLS context from the PEM files.", e);
    }
  }

  private static KeyManager[] showing(Identity identity)
      throws GeneralSecurityException, IOException {
    // The store never leaves memory, so its password guards nothing.
    char[] password = "unused".toCharArray();
    KeyStore store = emptyStore();
    store.setKeyEntry(
        "client", identity.key, password, identity.chain.toArray(new X509Certificate[0]));
    KeyManagerFactory factory =
        KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    factory.init(store, password);
    return factory.getKeyManagers();
  }

  private static TrustManager[] trusting(Path ca) throws GeneralSecurityException, IOException {
    KeyStore store = emptyStore();
    for (X509Certificate authority : Authorities.read(ca)) {
      store.setCertificateEntry("ca" + store.size(), authority);
    }
    TrustManagerFactory factory =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    return factory.getTrustManagers();
  }

  private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    return store;
  }
}

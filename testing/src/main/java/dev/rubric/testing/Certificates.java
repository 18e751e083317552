package dev.rubric.testing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * A throw-away certificate authority, made with the {@code openssl} command. Its PEM files hold
 * P-256 keys in PKCS#8, are valid for two days, and never outlive the JVM.
 */
public final class Certificates implements AutoCloseable {
  /**
   * The PEM files of one party.
   *
   * @param certificate its certificate
   * @param key its unencrypted private key
   * @param authority the certificate of the authority that it trusts
   */
  public record Identity(Path certificate, Path key, Path authority) {}

  private static final String SETTINGS =
      """
      [req]
      distinguished_name = subject
      [subject]
      [authority]
      basicConstraints = critical,CA:TRUE
      keyUsage = critical,keyCertSign
      subjectKeyIdentifier = hash
      [party]
      authorityKeyIdentifier = keyid
      extendedKeyUsage = serverAuth,clientAuth
      """;

  private final Workspace workspace = new Workspace();
  private int serial;

  private Certificates() {}

  /** Creates a new authority. */
  public static Certificates create() {
    Certificates certificates = new Certificates();
    try {
      certificates.request("ca", "", "-x509 -days 2 -extensions authority -out ca.crt");
      return certificates;
    } catch (RuntimeException e) {
      certificates.close();
      throw e;
    }
  }

  /** Returns the authority's certificate, for clients to trust. */
  public Path authority() {
    return file("ca.crt");
  }

  /**
   * Issues a server certificate.
   *
   * @param names host names and IP addresses; if none are given, localhost, 127.0.0.1 and ::1
   */
  public Identity server(String... names) {
    List<String> all =
        names.length == 0 ? List.of("localhost", "127.0.0.1", "::1") : List.of(names);
    String alternatives =
        all.stream().map(Certificates::alternativeName).collect(Collectors.joining(","));
    return issue("server", "subjectAltName = " + alternatives + "\n");
  }

  /** Issues a client certificate. */
  public Identity client() {
    return issue("client", "");
  }

  /** Returns a context that trusts only this authority and presents a new client certificate. */
  public SSLContext sslContext() {
    Identity client = client();
    char[] noPassword = {};
    try {
      KeyStore store = KeyStore.getInstance("JKS");
      store.load(null, null);
      store.setCertificateEntry("authority", readCertificate(authority()));
      var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(store);
      Certificate[] chain = {readCertificate(client.certificate())};
      store.setKeyEntry("client", readKey(client.key()), noPassword, chain);
      var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(store, noPassword);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
      return context;
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException("Cannot load the files that openssl wrote.", e);
    }
  }

  /** Deletes all files. */
  @Override
  public void close() {
    workspace.close();
  }

  private synchronized Identity issue(String role, String extensions) {
    serial++;
    String name = role + serial;
    request(name, extensions, "-out party.csr");
    openssl(
        "x509 -req -sha256 -days 2 -in party.csr -CA ca.crt -CAkey ca.key",
        "-extfile openssl.cnf -extensions party -set_serial " + serial,
        "-out " + name + ".crt");
    return new Identity(file(name + ".crt"), file(name + ".key"), authority());
  }

  private void request(String name, String extensions, String output) {
    workspace.write("openssl.cnf", SETTINGS + extensions);
    openssl(
        "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -pkeyopt ec_param_enc:named_curve",
        "-out " + name + ".key");
    openssl(
        "req -new -sha256 -config openssl.cnf -subj /CN=rubric-" + name,
        "-key " + name + ".key",
        output);
  }

  /** Splits at spaces, so no text of the user's may come this way. */
  private void openssl(String... phrases) {
    List<String> command = new ArrayList<>(List.of("openssl"));
    command.addAll(List.of(String.join(" ", phrases).split(" ", -1)));
    Programs.run(workspace.directory(), command);
  }

  private Path file(String name) {
    return workspace.directory().resolve(name);
  }

  private static String alternativeName(String name) {
    if (!name.matches("[\\w.:*-]+")) {
      throw new IllegalArgumentException("'" + name + "' is neither a host name nor an address.");
    }
    return (name.contains(":") || name.matches("[\\d.]+") ? "IP:" : "DNS:") + name;
  }

  private static Certificate readCertificate(Path file)
      throws IOException, GeneralSecurityException {
    try (InputStream in = Files.newInputStream(file)) {
      return CertificateFactory.getInstance("X.509").generateCertificate(in);
    }
  }

  private static PrivateKey readKey(Path file) throws IOException, GeneralSecurityException {
    byte[] der = Base64.getMimeDecoder().decode(Files.readString(file).replaceAll("-----.*", ""));
    return KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(der));
  }
}

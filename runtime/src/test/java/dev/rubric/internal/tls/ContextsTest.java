package dev.rubric.internal.tls;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextsTest {
  private static final String PASSWORD = "hunter2";
  private static final String P256 =
      "ec -pkeyopt ec_paramgen_curve:P-256 -pkeyopt ec_param_enc:named_curve";

  @TempDir static Path dir;
  private static SSLContext server;

  @BeforeAll
  static void makeCertificates() throws Exception {
    write(
        "req.cnf",
        "[req]\ndistinguished_name=dn\n[dn]\n[ca]\nbasicConstraints=critical,CA:true\n[leaf]\nbasicConstraints=CA:false\n");
    for (String name : new String[] {"ca", "stranger"}) {
      openssl(
          "req -config req.cnf -x509 -extensions ca -nodes -newkey "
              + P256
              + " -subj /CN="
              + name
              + " -keyout "
              + name
              + ".key -out "
              + name
              + ".crt");
    }
    issue("middle", P256, "ca", "ca");
    issue("deep", P256, "middle", "leaf");
    issue("server", P256, "ca", "leaf");
    issue("ec", P256, "ca", "leaf");
    issue("rsa", "rsa:2048", "ca", "leaf");
    issue("ed", "ed25519", "ca", "leaf");
    openssl("pkcs8 -topk8 -in ec.key -passout pass:hunter2 -out locked.key");
    server = context("ca.crt", "server.crt", "server.key", null);
  }

  @ParameterizedTest
  @CsvSource({
    "rsa, pkey, false",
    "ec, pkey, false",
    "ed, pkey, false",
    "rsa, pkey -text, false",
    "rsa, pkey -traditional, false",
    "ec, ec, false",
    "rsa, pkcs8 -topk8, false",
    "ed, pkey -aes128, false",
    "ec, pkcs8 -topk8 -v2 des3, false",
    "ec, pkcs8 -topk8 -v2 aes192 -v2prf hmacWithSHA1, false",
    "ec, pkcs8 -topk8 -v2 aes256 -v2prf hmacWithSHA512, false",
    "rsa, pkey -traditional -aes256, true",
    "ec, ec -des3, true",
    "ec, pkcs8 -topk8 -scrypt, true",
    "rsa, pkcs8 -topk8 -v1 PBE-SHA1-3DES, true"
  })
  void readsKeysAsOpensslWritesThem(String name, String command, boolean needsLibrary)
      throws Exception {
    openssl(command + " -in " + name + ".key -passout pass:hunter2 -out form.key");
    write("windows.key", "\uFEFF" + read("form.key").replace("\n", " \r\n"));
    for (String key : new String[] {"form.key", "windows.key"}) {
      assertThat(Handshake.between(context("ca.crt", name + ".crt", key, PASSWORD), server))
          .hasSize(1);
    }
    if (read("form.key").contains("ENCRYPTED")) {
      assertRefused(name + ".crt", "form.key", "hunter3", "password is wrong");
      assertRefused(name + ".crt", "form.key", "", "password is wrong");
      assertRefused(name + ".crt", "form.key", null, "no key password");
    }
    if (needsLibrary) {
      assertThatThrownBy(() -> withJdkAlone(name + ".crt"))
          .cause()
          .hasMessageContaining("bcpkix-jdk18on");
    } else {
      assertThat(Handshake.between(withJdkAlone(name + ".crt"), server)).hasSize(1);
    }
  }

  @Test
  void takesAPasswordBeyondAscii() throws Exception {
    write("password.txt", "pässwörd€\n");
    for (String command : new String[] {"pkcs8 -topk8", "pkcs8 -topk8 -scrypt", "ec -aes256"}) {
      openssl(command + " -in ec.key -passout file:password.txt -out form.key");
      assertThat(Handshake.between(context("ca.crt", "ec.crt", "form.key", "pässwörd€"), server))
          .hasSize(1);
    }
  }

  @Test
  void readsOneFileWithEverythingInAnyOrder() throws Exception {
    openssl("ecparam -name prime256v1 -out parameters.pem");
    openssl("ec -in deep.key -out form.key");
    openssl("x509 -text -in deep.crt -out text.crt");
    write(
        "all.pem",
        "Bag Attributes\n"
            + read("middle.crt")
            + read("parameters.pem")
            + read("form.key")
            + read("text.crt").strip());
    assertThat(Handshake.between(context("ca.crt", "all.pem", null, null), server)).hasSize(2);
  }

  @Test
  void trustsABundleOrADirectoryAndNothingElse() throws Exception {
    Files.createDirectories(dir.resolve("trust/nested"));
    write("trust/bundle.pem", "\uFEFF" + read("stranger.crt") + "# Ours\n" + read("ca.crt"));
    Files.createSymbolicLink(dir.resolve("trust/0a1b2c3d.0"), Path.of("bundle.pem"));
    Files.createSymbolicLink(dir.resolve("trust/dangling.0"), Path.of("gone.pem"));
    write("trust/README", "Files start with -----BEGIN CERTIFICATE-----");
    write("trust/ca.key", read("ca.key"));
    assertThat(Authorities.read(dir.resolve("trust"))).hasSize(2);
    for (String ca : new String[] {"trust", "trust/bundle.pem"}) {
      assertThat(Handshake.between(context(ca, "ec.crt", "ec.key", null), server)).hasSize(1);
    }
    for (String ca : new String[] {"stranger.crt", null}) {
      SSLContext client = context(ca, "ec.crt", "ec.key", null);
      assertThatThrownBy(() -> Handshake.between(client, server)).isInstanceOf(SSLException.class);
    }
    assertThatIllegalStateException()
        .isThrownBy(() -> context("trust/nested", null, null, null))
        .withMessageContaining("no readable PEM certificate");
  }

  @Test
  void namesWhatIsWrongWithAFile() throws Exception {
    assertRefused("ec.crt", "server.key", null, "server.key has a key that matches no certificate");
    assertRefused("ec.crt", "rsa.key", null, "matches no certificate");
    assertRefused("rsa.crt", "ec.key", null, "matches no certificate");
    assertRefused("ec.crt", "ed.key", null, "matches no certificate");
    assertRefused("ec.crt", "absent.key", null, "absent.key does not exist");
    assertRefused("ec.key", "ec.crt", null, "has no certificate, only PRIVATE KEY");
    assertRefused("ec.crt", null, null, "has no private key, only CERTIFICATE");
    assertRefused(".", null, null, "is a directory");
    write("bad.pem", read("ec.key").substring(0, 100));
    assertRefused("ec.crt", "bad.pem", null, "cut short");
    write("bad.pem", read("ec.key") + read("rsa.key"));
    assertRefused("ec.crt", "bad.pem", null, "more than one private key");
    write("bad.pem", read("ec.crt").replaceFirst("\nMII", "\nAAA"));
    assertRefused("bad.pem", "ec.key", null, "damaged certificate");
    Files.writeString(dir.resolve("bad.pem"), read("ec.crt"), UTF_16);
    assertRefused("bad.pem", "ec.key", null, "UTF-16");
    write("bad.pem", " ".repeat(9 << 20));
    assertRefused("bad.pem", "ec.key", null, "larger than 8 MiB");
  }

  @Test
  void aDamagedKeyGivesACleanError() throws Exception {
    openssl("ec -in ec.key -out form.key");
    Random random = new Random(4);
    int refused = 0;
    for (String name : new String[] {"ec.key", "form.key", "locked.key"}) {
      PemFile.Block block = new PemFile("key file", dir.resolve(name)).privateKey();
      for (int i = 0; i < 100; i++) {
        byte[] bytes = block.bytes();
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        write(
            "bad.pem",
            "-----BEGIN "
                + block.label
                + "-----\n"
                + Base64.getEncoder().encodeToString(bytes)
                + "\n-----END "
                + block.label
                + "-----");
        try {
          Identity.read(dir.resolve("ec.crt"), dir.resolve("bad.pem"), PASSWORD);
        } catch (IllegalStateException e) {
          assertThat(e).hasNoCause().hasMessageStartingWith("The key file");
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(100);
  }

  private static void assertRefused(
      String certificate, String key, String password, String message) {
    assertThatIllegalStateException()
        .isThrownBy(() -> context(null, certificate, key, password))
        .withMessageContaining(message)
        .withMessageNotContaining("hunter");
  }

  private static SSLContext context(String ca, String certificate, String key, String password) {
    return Contexts.ofPem(path(ca), path(certificate), path(key), password);
  }

  private static SSLContext withJdkAlone(String certificate) throws Exception {
    URL[] runtime = {Contexts.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader =
        new URLClassLoader(runtime, ClassLoader.getPlatformClassLoader())) {
      Method ofPem =
          loader
              .loadClass(Contexts.class.getName())
              .getMethod("ofPem", Path.class, Path.class, Path.class, String.class);
      return (SSLContext)
          ofPem.invoke(null, path("ca.crt"), path(certificate), path("form.key"), PASSWORD);
    }
  }

  private static void issue(String name, String key, String issuer, String extensions)
      throws Exception {
    openssl(
        "req -config req.cnf -new -nodes -newkey "
            + key
            + " -subj /CN="
            + name
            + " -keyout "
            + name
            + ".key -out request.pem");
    openssl(
        "x509 -req -in request.pem -extfile req.cnf -extensions "
            + extensions
            + " -CAcreateserial -CA "
            + issuer
            + ".crt -CAkey "
            + issuer
            + ".key -out "
            + name
            + ".crt");
  }

  private static void openssl(String arguments) throws Exception {
    Process process =
        new ProcessBuilder(("openssl " + arguments).split(" ", -1))
            .directory(dir.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }

  private static Path path(String name) {
    return name == null ? null : dir.resolve(name);
  }

  private static String read(String name) throws IOException {
    return Files.readString(path(name));
  }

  private static void write(String name, String text) throws IOException {
    Files.writeString(path(name), text);
  }
}

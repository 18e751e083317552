package dev.rubric.catalogtool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.testing.Certificates;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogToolTest {
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("my.catalog");
  }

  @Test
  void writesFactsAndNoProse() throws IOException {
    try (RedisServer server = RedisServer.start()) {
      assertThat(run(server.uri())).isZero();
      String text = Files.readString(file);
      assertThat(text)
          .startsWith("rubric-catalog 1\n# from " + server.product() + " " + server.version())
          .containsPattern("\nMSET \\w+=[\\d.]+\n  arity -3\n  flags write")
          .contains("\n  keys index=1 range=-1,2,0")
          .doesNotContain(" the ")
          .endsWith("\nend\n");
      assertThat(text.contains("\n  args ( key:key value:string ) ...\n"))
          .isEqualTo(!server.version().startsWith("6."));

      assertThat(run(server.uri(), server.uri())).isZero();
      assertThat(Files.readAllLines(file).stream().filter(line -> line.startsWith("MSET ")))
          .hasSize(1);
    }
  }

  @Test
  void logsInAndNeverShowsThePassword() throws IOException {
    try (RedisServer server = RedisServer.start(ServerOptions.defaults().password("s3cret"))) {
      server.call("ACL", "SETUSER", "reader", "on", ">p@ss+w:rd", "+command", "+hello");
      assertThat(run("redis://reader:p%40ss+w:rd@" + server.address())).isZero();
      String fromEnvironment = "redis://:s3cret@" + server.address() + "/0";
      assertThat(CatalogTool.run(List.of(file.toString()), fromEnvironment, log())).isZero();

      String before = Files.readString(file);
      assertThat(run("redis://:s3cret-not@" + server.address())).isEqualTo(1);
      assertThat(log.toString(UTF_8)).contains("WRONGPASS").doesNotContain("s3cret");
      assertThat(file).hasContent(before);
    }
  }

  @Test
  void tlsChecksTheCertificateAndItsName() throws Exception {
    try (Certificates certificates = Certificates.create();
        RedisServer right = tlsServer(certificates.server());
        RedisServer misnamed = tlsServer(certificates.server("other.example"))) {
      assertThat(run(right.uri())).as("an unknown authority").isEqualTo(1);
      Path trust = trustStore(certificates.authority());
      assertThat(runInJvm(trust, misnamed.uri())).as("another name").isEqualTo(1);
      assertThat(file).doesNotExist();
      assertThat(runInJvm(trust, right.uri())).isZero();
      assertThat(file).content().contains("\nGET ");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"localhost:1", "http://:s3cret@127.0.0.1", "redis://:s3cret %@127.0.0.1"})
  void aBadUriIsExplainedButNotQuoted(String uri) {
    assertThat(run(uri)).isEqualTo(2);
    assertThat(log.toString(UTF_8)).contains("redis://user:password@host").doesNotContain("s3cret");
  }

  @Test
  void withoutAServerItShowsTheUsage() {
    assertThat(run()).isEqualTo(2);
    assertThat(log.toString(UTF_8)).startsWith("Usage:");
  }

  @Test
  void aModulesNamesCannotBeReadAsNotation() {
    Node arguments =
        new Node(
            List.of(
                List.of("name", "A b:c", "type", "string", "token", "|", "since", "9.9"),
                List.of(
                    "name",
                    "x",
                    "type",
                    "pure-token",
                    "token",
                    "...",
                    "flags",
                    List.of("optional"))));
    assertThat(Notation.of(arguments, false)).isEqualTo("%7C a+b%3Ac:string [ %2E%2E%2E ]");
  }

  private static RedisServer tlsServer(Certificates.Identity identity) {
    return RedisServer.start(
        ServerOptions.defaults().tls(identity).arguments("--tls-auth-clients", "no"));
  }

  private Path trustStore(Path authority) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    Path path = file.resolveSibling("trust.p12");
    try (InputStream in = Files.newInputStream(authority);
        OutputStream out = Files.newOutputStream(path)) {
      store.setCertificateEntry(
          "ca", CertificateFactory.getInstance("X.509").generateCertificate(in));
      store.store(out, "changeit".toCharArray());
    }
    return path;
  }

  /** A JVM reads its trust store once, so this takes a new one. */
  private int runInJvm(Path trustStore, String uri) throws Exception {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djavax.net.ssl.trustStore=" + trustStore,
            "-Djavax.net.ssl.trustStorePassword=changeit",
            "-cp",
            System.getProperty("java.class.path"),
            CatalogTool.class.getName(),
            file.toString(),
            uri)
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start()
        .waitFor();
  }

  private int run(String... uris) {
    List<String> args = new ArrayList<>(List.of(uris));
    args.add(0, file.toString());
    return CatalogTool.run(args, null, log());
  }

  private PrintStream log() {
    return new PrintStream(log, true, UTF_8);
  }
}

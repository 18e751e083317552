package dev.rubric.internal.tls;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The blocks of a PEM file. As in openssl, whatever lies around them is ignored. */
final class PemFile {
  private static final int MAX_MIB = 8;
  private static final Pattern BEGIN = Pattern.compile("-----BEGIN ([A-Z0-9 ]{1,40})-----");

  private final String purpose;
  private final Path path;
  private final List<Block> blocks = new ArrayList<>();

  /**
   * Reads the file.
   *
   * @param purpose what messages call it, such as "CA file"
   */
  PemFile(String purpose, Path path) {
    this.purpose = purpose;
    this.path = path;
    String text = text();
    Matcher begin = BEGIN.matcher(text);
    int from = 0;
    while (begin.find(from)) {
      String label = begin.group(1);
      from = text.indexOf("-----", begin.end());
      if (!text.startsWith("-----END " + label + "-----", from)) {
        throw problem("is cut short: its " + label + " block has no END line");
      }
      blocks.add(new Block(label, text.substring(begin.end(), from)));
    }
  }

  List<X509Certificate> certificates() {
    List<X509Certificate> certificates = new ArrayList<>();
    for (Block block : blocks) {
      if (block.label.equals("CERTIFICATE")) {
        try {
          InputStream in = new ByteArrayInputStream(block.bytes());
          certificates.add(
              (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(in));
        } catch (CertificateException | IllegalArgumentException e) {
          throw problem("has a damaged certificate, number " + (certificates.size() + 1), e);
        }
      }
    }
    return certificates;
  }

  List<X509Certificate> someCertificates() {
    List<X509Certificate> certificates = certificates();
    if (certificates.isEmpty()) {
      throw lacks("certificate");
    }
    return certificates;
  }

  Block privateKey() {
    List<Block> keys =
        blocks.stream().filter(block -> block.label.endsWith("PRIVATE KEY")).toList();
    if (keys.size() != 1) {
      throw keys.isEmpty() ? lacks("private key") : problem("has more than one private key");
    }
    return keys.get(0);
  }

  IllegalStateException problem(String predicate) {
    return problem(predicate, null);
  }

  private IllegalStateException problem(String predicate, @Nullable Exception cause) {
    return new IllegalStateException(
        "The " + purpose + " " + path.toAbsolutePath() + " " + predicate + ".", cause);
  }

  private IllegalStateException lacks(String thing) {
    String found =
        blocks.stream().map(block -> block.label).distinct().collect(Collectors.joining(", "));
    return problem(
        found.isEmpty()
            ? "has no -----BEGIN line. It must be PEM text in ASCII or UTF-8, and not DER, PKCS#12 or UTF-16"
            : "has no " + thing + ", only " + found);
  }

  private String text() {
    if (Files.isDirectory(path)) {
      throw problem("is a directory");
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MAX_MIB << 20);
      if (in.read() >= 0) {
        throw problem("is larger than " + MAX_MIB + " MiB");
      }
      return new String(bytes, StandardCharsets.ISO_8859_1);
    } catch (NoSuchFileException e) {
      throw problem("does not exist", e);
    } catch (AccessDeniedException e) {
      throw problem("cannot be read: permission denied", e);
    } catch (IOException e) {
      throw problem("cannot be read", e);
    }
  }

  /** What stands between a BEGIN and an END line. No record, whose text would show a key. */
  static final class Block {
    final String label;
    private final String body;

    private Block(String label, String body) {
      this.label = label;
      this.body = body;
    }

    boolean isEncrypted() {
      return label.startsWith("ENCRYPTED") || body.contains("DEK-Info:");
    }

    byte[] bytes() {
      return Base64.getMimeDecoder().decode(body);
    }

    /** The block alone, with no indentation. */
    String text() {
      String lines = body.lines().map(String::strip).collect(Collectors.joining("\n"));
      return "-----BEGIN " + label + "-----\n" + lines.strip() + "\n-----END " + label + "-----\n";
    }
  }
}

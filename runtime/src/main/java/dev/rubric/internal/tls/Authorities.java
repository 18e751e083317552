package dev.rubric.internal.tls;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Reads the certificates to trust. */
final class Authorities {
  private Authorities() {}

  /** Those in a file, or in the files directly inside a directory. Never empty. */
  static Collection<X509Certificate> read(Path path) {
    if (!Files.isDirectory(path)) {
      return new PemFile("CA file", path).someCertificates();
    }
    String directory = "The CA directory " + path.toAbsolutePath();
    // A set, since hashed links show each certificate twice.
    Set<X509Certificate> found = new LinkedHashSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path, Files::isRegularFile)) {
      for (Path file : files) {
        try {
          found.addAll(new PemFile("file", file).certificates());
        } catch (IllegalStateException e) {
          // Leaving a file out can only narrow trust, and such directories hold strays.
          LoggerFactory.getLogger(Authorities.class).warn("{} It is not trusted.", e.getMessage());
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      throw new IllegalStateException(directory + " cannot be read.", e);
    }
    if (found.isEmpty()) {
      throw new IllegalStateException(directory + " has no readable PEM certificate.");
    }
    return found;
  }
}

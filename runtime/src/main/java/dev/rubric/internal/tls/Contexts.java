package dev.rubric.internal.tls;

import java.security.GeneralSecurityException;
import javax.net.ssl.SSLContext;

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
}

package dev.rubric.internal.config;

import org.jspecify.annotations.Nullable;

/**
 * Where a server listens. Its text form is the one that messages show.
 *
 * <p>The records spell out equals and hashCode because linking the generated ones slows the start
 * of a JVM, and addresses are map keys before the first call.
 */
public sealed interface Address {
  /**
   * Reads {@code host}, {@code host:port}, {@code [::1]:port} or an absolute socket path, with no
   * name look-up. The port defaults to 6379.
   *
   * @throws IllegalArgumentException without quoting the text, which may be a misplaced secret
   */
  static Address parse(String text) {
    return Hosts.address(text, Hosts.SERVER_PORT);
  }

  /** A host name or an IP address, IPv6 without brackets, and a port. */
  record Tcp(String host, int port) implements Address {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Tcp that && port == that.port && host.equals(that.host);
    }

    @Override
    public int hashCode() {
      return 31 * host.hashCode() + port;
    }

    @Override
    public String toString() {
      return (host.indexOf(':') < 0 ? host : "[" + host + "]") + ":" + port;
    }
  }

  /** A UNIX socket. */
  record Unix(String path) implements Address {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Unix that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
      return path.hashCode();
    }

    @Override
    public String toString() {
      return path;
    }
  }
}

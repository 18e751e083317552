package dev.rubric.internal.config;

/** Where a server listens. Its text form is the one that messages show. */
public sealed interface Address {
  /** A host name or an IP address, IPv6 without brackets, and a port. */
  record Tcp(String host, int port) implements Address {
    @Override
    public String toString() {
      return (host.indexOf(':') < 0 ? host : "[" + host + "]") + ":" + port;
    }
  }

  /** A UNIX socket. */
  record Unix(String path) implements Address {
    @Override
    public String toString() {
      return path;
    }
  }
}

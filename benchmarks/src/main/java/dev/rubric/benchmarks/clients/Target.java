package dev.rubric.benchmarks.clients;

/**
 * A server, or any node of a cluster, and how many threads will call it. Under TLS, the JVM's own
 * trust store must hold the server's authority.
 */
public record Target(String host, int port, boolean cluster, boolean tls, int callers) {
  // The clients join strings with concat(): the first + in a JVM takes milliseconds to link, which
  // would count against the client in the start-up row.
  public String uri() {
    return (tls ? "rediss://" : "redis://").concat(host).concat(":").concat(Integer.toString(port));
  }
}

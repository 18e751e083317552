package dev.rubric.benchmarks.clients;

/** A server, or any node of a cluster, and how many threads will call it. */
public record Target(String host, int port, boolean cluster, int callers) {
  // The clients join strings with concat(): the first + in a JVM takes milliseconds to link, which
  // would count against the client in the start-up row.
  public String uri() {
    return "redis://".concat(host).concat(":").concat(Integer.toString(port));
  }
}

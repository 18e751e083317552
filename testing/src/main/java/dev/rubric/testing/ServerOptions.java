package dev.rubric.testing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to start a server, or every server of a deployment. Each method returns a changed copy. */
public final class ServerOptions {
  private static final ServerOptions DEFAULTS =
      new ServerOptions(List.of(), null, null, false, false, false);

  final List<String> arguments;
  final @Nullable String password;
  final Certificates.@Nullable Identity identity;
  final boolean ipv6;
  final boolean unixSocket;
  final boolean proxied;

  private ServerOptions(
      List<String> arguments,
      @Nullable String password,
      Certificates.@Nullable Identity identity,
      boolean ipv6,
      boolean unixSocket,
      boolean proxied) {
    if (proxied && (ipv6 || identity != null)) {
      throw new IllegalArgumentException("A proxied server has neither TLS nor IPv6.");
    }
    this.arguments = arguments;
    this.password = password;
    this.identity = identity;
    this.ipv6 = ipv6;
    this.unixSocket = unixSocket;
    this.proxied = proxied;
  }

  /** Returns the options for plain TCP on 127.0.0.1, without a password. */
  public static ServerOptions defaults() {
    return DEFAULTS;
  }

  /** Adds command-line arguments. They override the kit's own settings. */
  public ServerOptions arguments(String... words) {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of(words));
    return new ServerOptions(List.copyOf(all), password, identity, ipv6, unixSocket, proxied);
  }

  /** Requires a password of the default user. A deployment's servers use it among themselves. */
  public ServerOptions password(String password) {
    return new ServerOptions(arguments, password, identity, ipv6, unixSocket, proxied);
  }

  /**
   * Speaks TLS, to clients and to other servers. To require client certificates, add the arguments
   * {@code "--tls-auth-clients", "yes"}.
   *
   * @param identity usually {@link Certificates#server}
   */
  public ServerOptions tls(Certificates.Identity identity) {
    return new ServerOptions(arguments, password, identity, ipv6, unixSocket, proxied);
  }

  /** Listens on ::1 instead of 127.0.0.1. */
  public ServerOptions ipv6() {
    return new ServerOptions(arguments, password, identity, true, unixSocket, proxied);
  }

  /** Also listens on a UNIX socket, at {@link RedisServer#unixSocket}. */
  public ServerOptions unixSocket() {
    return new ServerOptions(arguments, password, identity, ipv6, true, proxied);
  }

  /**
   * Puts the server behind a {@link RedisServer#proxy} and has it announce that address, so clients
   * that discover it go through the proxy too. So do other servers: see {@link
   * FaultProxy#affectOnly}.
   */
  public ServerOptions proxied() {
    return new ServerOptions(arguments, password, identity, ipv6, unixSocket, true);
  }

  String host() {
    return ipv6 ? "::1" : Port.LOOPBACK;
  }

  String scheme() {
    return identity == null ? "redis" : "rediss";
  }
}

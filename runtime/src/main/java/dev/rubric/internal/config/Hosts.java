package dev.rubric.internal.config;

import dev.rubric.Role;
import dev.rubric.internal.config.Settings.Server;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads addresses and lists of them. Nothing here looks up a name or quotes its input. */
final class Hosts {
  static final int SERVER_PORT = 6379;
  private static final int SENTINEL_PORT = 26379;

  private Hosts() {}

  /** Reads a list such as {@code a=primary,b:6380=replica,c}. */
  static List<Server> servers(String list) {
    List<Server> servers = new ArrayList<>();
    for (String entry : list.split(",", -1)) {
      int equals = entry.indexOf('=');
      Role role = equals < 0 ? null : Literals.choice(entry.substring(equals + 1), Role.values());
      if (equals >= 0 && role == null) {
        throw new IllegalArgumentException("A server's role, after =, is primary or replica.");
      }
      servers.add(new Server(Address.parse(equals < 0 ? entry : entry.substring(0, equals)), role));
    }
    return servers;
  }

  static List<Address> sentinels(String list) {
    List<Address> sentinels = new ArrayList<>();
    for (String entry : list.split(",", -1)) {
      Address address = address(entry, SENTINEL_PORT);
      if (!sentinels.contains(address)) {
        sentinels.add(address);
      }
    }
    return List.copyOf(sentinels);
  }

  static Address address(String text, int defaultPort) {
    String address = text.strip();
    if (address.startsWith("/")) {
      return socket(address);
    }
    if (address.contains("://") || address.contains("@")) {
      throw new IllegalArgumentException(
          "An address is host, host:port, [IPv6]:port or a socket path, with no scheme or credentials.");
    }
    int colon = address.lastIndexOf(':');
    boolean hasPort = colon > address.lastIndexOf(']');
    String host = host(hasPort ? address.substring(0, colon) : address);
    long port = hasPort ? Literals.whole(address.substring(colon + 1)) : defaultPort;
    if (port < 1 || port > 65535) {
      throw new IllegalArgumentException("A port is a number from 1 to 65535.");
    }
    return new Address.Tcp(host, (int) port);
  }

  static Address socket(String path) {
    if (!path.startsWith("/") || path.endsWith("/") || path.indexOf('\0') >= 0) {
      throw new IllegalArgumentException(
          "A socket path is the absolute path of a file, such as /run/redis.sock.");
    }
    return new Address.Unix(path);
  }

  /** The IPv6 address that {@code text} spells, or null. */
  @SuppressWarnings("AddressSelection") // A literal has one address.
  static @Nullable InetAddress ipv6(String text) {
    if (text.indexOf(':') < 0 || !Literals.allOf(text, false, "abcdefABCDEF:.")) {
      return null;
    }
    try {
      // In brackets, the JDK takes a literal or fails, and never asks a resolver.
      return InetAddress.getByName("[" + text + "]");
    } catch (UnknownHostException e) {
      return null;
    }
  }

  private static String host(String host) {
    if (host.startsWith("[") && host.endsWith("]")) {
      String[] parts = host.substring(1, host.length() - 1).split("%", -1);
      if (ipv6(parts[0]) == null || parts.length > 2 || (parts.length == 2 && !isName(parts[1]))) {
        throw new IllegalArgumentException("The text in brackets is not an IPv6 address.");
      }
      return String.join("%", parts);
    }
    if (!isName(host)) {
      throw new IllegalArgumentException(
          "A host is a name of ASCII letters, digits, dots, hyphens and underscores, an IPv4 address, or an IPv6 address in brackets: [::1]:6379.");
    }
    return host;
  }

  private static boolean isName(String text) {
    return !text.isEmpty() && Literals.allOf(text, true, "._-");
  }
}

package dev.rubric.internal.config;

import dev.rubric.internal.config.Settings.Server;

/**
 * Reads {@code scheme://[user:password@]hosts[/database][?parameters][#name]}.
 *
 * <p>{@link java.net.URI} cannot: it knows no host lists or underscores, and its errors quote the
 * whole text. Here a URI in which a password could end in two places is refused before any part is
 * read, so that no piece of one becomes a host or a path that a later message would show.
 */
public final class UriReader {
  private static final int MAX_LENGTH = 65_536;

  private final Draft draft = new Draft();
  private boolean afterSecret;

  private UriReader() {}

  /** What {@code uri} says. */
  public static Draft read(String uri) {
    if (uri.length() > MAX_LENGTH) {
      throw new IllegalArgumentException("A URI has at most " + MAX_LENGTH + " characters.");
    }
    UriReader reader = new UriReader();
    reader.uri((uri.startsWith("\uFEFF") ? uri.substring(1) : uri).strip());
    return reader.draft;
  }

  private void uri(String uri) {
    int start = uri.indexOf("://");
    Scheme scheme = start < 0 ? null : Scheme.named(uri.substring(0, start));
    if (scheme == null) {
      throw new IllegalArgumentException(
          uri.startsWith("\"") || uri.startsWith("'")
              ? "The URI is in quotation marks. Remove them."
              : "A URI starts with redis://, rediss://, valkey://, valkeys://, redis-sentinel://, rediss-sentinel:// or unix://.");
    }
    draft.scheme(scheme);
    String rest = uri.substring(start + "://".length());
    int hash = before(rest, '#', rest.length());
    int query = before(rest, '?', hash);
    int path = before(rest, '/', query);
    int at = rest.lastIndexOf('@');
    if (at > path) {
      throw new IllegalArgumentException(
          "The URI has an @ after a /, ? or #. In a user or password, write these as %2F, %3F and %23; in a path or parameter, write @ as %40.");
    }
    if (at >= 0) {
      credentials(rest.substring(0, at));
    }
    String hosts = rest.substring(at + 1, path);
    if (scheme.unix()) {
      socket(hosts, rest.substring(path, query));
    } else {
      hosts(scheme, hosts);
      database(rest.substring(path, query));
    }
    if (query < hash) {
      parameters(rest.substring(query + 1, hash));
    }
    if (hash < rest.length()) {
      name(scheme, rest.substring(hash + 1));
    }
  }

  /** A lone word is a password, as it is to redis-cli. */
  private void credentials(String text) {
    int colon = text.indexOf(':');
    if (colon > 0) {
      set(Option.USER, text.substring(0, colon));
    }
    if (colon + 1 < text.length()) {
      set(Option.PASSWORD, text.substring(colon + 1));
    }
  }

  private void socket(String hosts, String path) {
    if (!hosts.isEmpty()) {
      throw new IllegalArgumentException(
          "A unix URI has no host, and so three slashes: unix:///run/redis.sock.");
    }
    draft.server(Hosts.socket(shown(path, "socket path")), null);
  }

  private void hosts(Scheme scheme, String text) {
    // The only escape that a host needs is the one before an IPv6 zone.
    String hosts = text.replace("%25", "%");
    if (scheme.sentinel()) {
      draft.read(Option.SENTINELS, hosts);
    } else if (!hosts.isEmpty()) {
      for (Server server : Hosts.servers(hosts)) {
        draft.server(server.address(), server.role());
      }
    }
  }

  private void database(String path) {
    if (path.length() > 1) {
      set(Option.DATABASE, path.substring(1, path.length() - (path.endsWith("/") ? 1 : 0)));
    }
  }

  private void parameters(String query) {
    for (String parameter : query.split("&", -1)) {
      if (!parameter.isBlank()) {
        parameter(parameter);
      }
    }
  }

  private void parameter(String text) {
    int equals = text.indexOf('=');
    String name = (equals < 0 ? text : text.substring(0, equals)).strip();
    Option option = Option.parameter(name);
    if (option == null) {
      // After a password, this may be the rest of it; without =, it may have swallowed one.
      boolean quotable = !afterSecret && equals > 0 && Literals.allOf(name, true, "_-.");
      throw new IllegalArgumentException(
          "The URI has an unknown parameter"
              + (quotable ? ", \"" + name + "\". " : ". ")
              + (afterSecret ? "In a password, write & as %26. " : "")
              + Spelling.hint(name, Option.parameters()));
    }
    if (equals < 0) {
      throw new IllegalArgumentException("The URI's parameter " + option + " needs = and a value.");
    }
    set(option, text.substring(equals + 1).strip());
    afterSecret |= option.kind == Kind.SECRET;
  }

  private void name(Scheme scheme, String name) {
    if (!scheme.sentinel() || name.contains("#")) {
      throw new IllegalArgumentException(
          "Only a sentinel URI has a #, once, before the primary's name. Elsewhere write it as %23.");
    }
    if (name.contains("?") || name.contains("&")) {
      throw new IllegalArgumentException(
          "The primary's name comes last, after the parameters: redis-sentinel://host?timeout=1s#name.");
    }
    set(Option.SENTINEL_NAME, name);
  }

  private void set(Option option, String encoded) {
    if (draft.has(option)) {
      throw new IllegalArgumentException("The URI gives " + option + " twice.");
    }
    String part = option.toString();
    draft.read(option, option.kind == Kind.SECRET ? decoded(encoded, part) : shown(encoded, part));
  }

  /** A part that messages may show, which a wrong separator must not have joined a password to. */
  private static String shown(String text, String part) {
    if (Spelling.fold(text).contains("password=")) {
      throw new IllegalArgumentException(
          "The URI's "
              + part
              + " runs into a password. Put ? before the first parameter and & between them.");
    }
    return decoded(text, part);
  }

  private static String decoded(String text, String part) {
    String decoded = Literals.decoded(text);
    if (decoded == null) {
      throw new IllegalArgumentException(
          "The URI's "
              + part
              + " has a % that is not part of percent-encoded UTF-8. Write % itself as %25.");
    }
    return decoded;
  }

  /** Where {@code mark} first is, if that is before {@code end}; else {@code end}. */
  private static int before(String text, char mark, int end) {
    int at = text.indexOf(mark);
    return at < 0 ? end : Math.min(at, end);
  }
}

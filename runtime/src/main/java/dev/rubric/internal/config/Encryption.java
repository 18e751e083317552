package dev.rubric.internal.config;

import dev.rubric.internal.tls.Contexts;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * The TLS options of the servers or of the sentinels. Whatever asks for TLS gets it or an error,
 * never a plain connection.
 */
record Encryption(Option flag, Option context) {
  private static final Encryption SERVERS = new Encryption(Option.TLS, Option.SSL_CONTEXT);
  private static final Encryption SENTINELS =
      new Encryption(Option.SENTINEL_TLS, Option.SENTINEL_SSL_CONTEXT);

  static @Nullable SSLContext ofServers(Draft draft) {
    Scheme scheme = draft.scheme();
    if (scheme != null && scheme.tls() && !draft.get(Option.TLS, true)) {
      throw new IllegalStateException("The URI's scheme asks for TLS, but tls is false.");
    }
    return SERVERS.isOn(draft, scheme != null && scheme.tls()) ? SERVERS.load(draft) : null;
  }

  /** Sentinels with no TLS material of their own use the servers'. */
  static @Nullable SSLContext ofSentinels(Draft draft, @Nullable SSLContext servers) {
    if (!SENTINELS.isOn(draft, servers != null)) {
      return null;
    }
    return servers != null && SENTINELS.material(draft) == null ? servers : SENTINELS.load(draft);
  }

  private boolean isOn(Draft draft, boolean implied) {
    Option material = material(draft);
    boolean on = draft.get(flag, implied || (material != null && draft.scheme() == null));
    if (material != null && !on) {
      throw new IllegalStateException(
          draft.has(flag)
              ? material + " is set, but " + flag + " is false."
              : material
                  + " is set, but the URI's scheme is a plain one. Use rediss:// or rediss-sentinel://, or set "
                  + flag
                  + " to true.");
    }
    return on;
  }

  private @Nullable Option material(Draft draft) {
    for (Option option : List.of(context)) {
      if (draft.has(option)) {
        return option;
      }
    }
    return null;
  }

  private SSLContext load(Draft draft) {
    SSLContext given = draft.find(context);
    return given != null ? given : Contexts.ofJvm();
  }
}

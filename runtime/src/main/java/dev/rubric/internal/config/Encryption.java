package dev.rubric.internal.config;

import dev.rubric.internal.tls.Contexts;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * The TLS options of the servers or of the sentinels. Whatever asks for TLS gets it or an error,
 * never a plain connection.
 */
record Encryption(
    Option flag, Option context, Option ca, Option certificate, Option key, Option keyPassword) {
  private static final Encryption SERVERS =
      new Encryption(
          Option.TLS,
          Option.SSL_CONTEXT,
          Option.TLS_CA,
          Option.TLS_CERT,
          Option.TLS_KEY,
          Option.TLS_KEY_PASSWORD);
  private static final Encryption SENTINELS =
      new Encryption(
          Option.SENTINEL_TLS,
          Option.SENTINEL_SSL_CONTEXT,
          Option.SENTINEL_TLS_CA,
          Option.SENTINEL_TLS_CERT,
          Option.SENTINEL_TLS_KEY,
          Option.SENTINEL_TLS_KEY_PASSWORD);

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
    return draft.firstOf(context, ca, certificate, key, keyPassword);
  }

  private SSLContext load(Draft draft) {
    SSLContext given = draft.find(context);
    Option pem = draft.firstOf(ca, certificate, key, keyPassword);
    if (pem == null) {
      return given != null ? given : Contexts.ofJvm();
    }
    if (given != null) {
      throw new IllegalStateException("Give either " + context + " or " + pem + ", but not both.");
    }
    Option stray = draft.firstOf(key, keyPassword);
    if (stray != null && !draft.has(certificate)) {
      throw new IllegalStateException(stray + " is set, but " + certificate + " is not.");
    }
    return Contexts.ofPem(
        draft.find(ca), draft.find(certificate), draft.find(key), draft.find(keyPassword));
  }
}

package dev.rubric.internal.config;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the start of a URI says. */
record Scheme(boolean tls, boolean sentinel, boolean unix) {
  static @Nullable Scheme named(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "redis", "valkey" -> new Scheme(false, false, false);
      case "rediss", "valkeys" -> new Scheme(true, false, false);
      case "redis-sentinel", "valkey-sentinel" -> new Scheme(false, true, false);
      case "rediss-sentinel", "valkeys-sentinel" -> new Scheme(true, true, false);
      case "unix" -> new Scheme(false, false, true);
      default -> null;
    };
  }
}

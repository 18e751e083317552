package dev.rubric.internal.config;

import dev.rubric.Credentials;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides what servers and sentinels are each told to authenticate. */
final class Logins {
  private Logins() {}

  static @Nullable Supplier<Credentials> ofServers(Draft draft) {
    return of(draft, Option.USER, Option.PASSWORD, Option.CREDENTIALS);
  }

  static @Nullable Supplier<Credentials> ofSentinels(Draft draft) {
    Supplier<Credentials> own =
        of(draft, Option.SENTINEL_USER, Option.SENTINEL_PASSWORD, Option.SENTINEL_CREDENTIALS);
    if (!draft.get(Option.SENTINEL_SAME_CREDENTIALS, false)) {
      return own;
    }
    if (own != null) {
      throw new IllegalStateException(
          "sentinelSameCredentials is true, but the sentinels have credentials of their own. Keep one.");
    }
    return ofServers(draft);
  }

  private static @Nullable Supplier<Credentials> of(
      Draft draft, Option userOption, Option passwordOption, Option supplier) {
    String user = draft.get(userOption, "");
    String password = draft.get(passwordOption, "");
    if (user.isEmpty() && password.isEmpty()) {
      return draft.find(supplier);
    }
    if (draft.has(supplier)) {
      throw new IllegalStateException(
          "Give either "
              + supplier
              + ", or "
              + userOption
              + " and "
              + passwordOption
              + ", but not both.");
    }
    // A user without a password still logs in, or calls would run with the default user's rights.
    return new Fixed(new Credentials(user.isEmpty() ? null : user, password));
  }

  private record Fixed(Credentials get) implements Supplier<Credentials> {}
}

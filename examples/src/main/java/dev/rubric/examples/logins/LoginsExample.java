package dev.rubric.examples.logins;

import dev.rubric.Redis;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/** One browser's visit. */
public final class LoginsExample {
  private LoginsExample() {}

  public static void run(Redis redis, String prefix, PrintStream out) {
    Logins logins = new LoginsImpl(redis, prefix, Duration.ofMinutes(30));
    String token = logins.logIn("red", Instant.now());
    try {
      out.println("red logs in, until 30 minutes pass without a request");
      out.println("next request: " + describe(logins.resume(token)));
      out.println("red chooses French: " + logins.chooseLanguage(token, "fr"));
      out.println("next request: " + describe(logins.resume(token)));
    } finally {
      logins.logOut(token);
    }
    out.println("red logs out");
    out.println("a late request chooses German: " + logins.chooseLanguage(token, "de"));
    out.println("next request: " + describe(logins.resume(token)));
  }

  private static String describe(Optional<Login> login) {
    return login
        .map(
            found ->
                found.user()
                    + ", language "
                    + Objects.requireNonNullElse(found.language(), "not chosen"))
        .orElse("not logged in");
  }
}

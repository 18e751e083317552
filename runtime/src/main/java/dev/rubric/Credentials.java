package dev.rubric;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a new connection authenticates with.
 *
 * @param user the ACL user, or null for the default user
 * @param password the password or token
 */
public record Credentials(@Nullable String user, String password) {
  /** Checks that there is a password. */
  public Credentials {
    Objects.requireNonNull(password, "password");
  }

  @Override
  public String toString() {
    return "Credentials[hidden]";
  }
}

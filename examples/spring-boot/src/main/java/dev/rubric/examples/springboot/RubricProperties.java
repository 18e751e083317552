package dev.rubric.examples.springboot;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The properties under {@code rubric}. Any other setting is a parameter of the URI.
 *
 * @param password for one that is kept apart from the URI, and needs no percent-encoding
 */
@ConfigurationProperties(prefix = "rubric", ignoreUnknownFields = false)
record RubricProperties(
    @DefaultValue("redis://localhost") String uri,
    @Nullable String password,
    @DefaultValue("2s") Duration timeout,
    boolean lazy) {

  /** Leaves out the password, and the URI, which may hold one. */
  @Override
  public String toString() {
    return "RubricProperties[timeout=" + timeout + ", lazy=" + lazy + "]";
  }
}

package dev.rubric.processor.catalog;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The oldest server that the code must run on. */
public final class Target {
  /** Accepts what the newest Redis or the newest Valkey accepts. */
  public static final Target ANY = new Target(null, null);

  private static final Pattern FORM =
      Pattern.compile("(redis|valkey)(?:\\s*:\\s*(" + Version.FORM + "))?");

  private final @Nullable String product;
  private final @Nullable Version version;

  private Target(@Nullable String product, @Nullable Version version) {
    this.product = product;
    this.version = version;
  }

  /**
   * Reads {@code redis:7.0}, {@code valkey:8} or a product alone.
   *
   * @throws CatalogException if the text is none of these
   */
  public static Target parse(String text) {
    Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new CatalogException(
          "\"" + text + "\" names no server. Write a product and version: redis:7.0 or valkey:8.");
    }
    String version = parts.group(2);
    return new Target(parts.group(1), version == null ? null : Version.parse(version));
  }

  /** Whether the definition is this product's. One from the user's own server always is. */
  public boolean runs(CommandSpec command) {
    return product == null || command.fromUser() || product.equals(command.product());
  }

  /** Whether this server has what came in that version. */
  public boolean has(Version since) {
    return version == null || version.includes(since);
  }

  @Override
  public String toString() {
    return product == null ? "any server" : version == null ? product : product + ":" + version;
  }
}

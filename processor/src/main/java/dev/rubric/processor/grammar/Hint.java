package dev.rubric.processor.grammar;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What a hole holds.
 *
 * @param constants an enum's constants as they are sent; otherwise empty
 * @param unit the unit that the template states for a duration or instant, if it states one
 */
public record Hint(Kind kind, List<String> constants, @Nullable TimeUnit unit) {
  public static final Hint TEXT = of(Kind.TEXT);
  public static final Hint BYTES = of(Kind.BYTES);
  public static final Hint INTEGER = of(Kind.INTEGER);
  public static final Hint DECIMAL = of(Kind.DECIMAL);
  public static final Hint BOOLEAN = of(Kind.BOOLEAN);
  public static final Hint DURATION = of(Kind.DURATION);
  public static final Hint INSTANT = of(Kind.INSTANT);

  /** Fits any value's position, but no keyword's. */
  public static final Hint UNKNOWN = of(Kind.UNKNOWN);

  /** The kinds of value that the checker tells apart. */
  public enum Kind {
    TEXT,
    BYTES,
    INTEGER,
    DECIMAL,
    BOOLEAN,
    DURATION,
    INSTANT,
    ENUM,
    UNKNOWN
  }

  private static Hint of(Kind kind) {
    return new Hint(kind, List.of(), null);
  }

  /** An enum, the only hole that may stand in an option's position. */
  public static Hint ofEnum(List<String> constants) {
    return new Hint(Kind.ENUM, List.copyOf(constants), null);
  }

  /** This duration or instant with a stated unit, as in {@code <ttl:ms>}. */
  public Hint in(TimeUnit stated) {
    return new Hint(kind, constants, stated);
  }

  boolean isTime() {
    return kind == Kind.DURATION || kind == Kind.INSTANT;
  }
}

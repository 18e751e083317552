package dev.rubric.processor.lua;

/**
 * A mistake in a script, or a likely one.
 *
 * @param tag the stable name of the check
 * @param isError whether the mistake is certain; if not, this is a warning
 * @param source the name of the {@link LuaSource} that it is in
 * @param line counted from 1 within that source
 * @param message what was found and how to fix it
 */
public record Finding(String tag, boolean isError, String source, int line, String message) {
  /** Returns the place and the message, without the tag. */
  public String describe() {
    return source + ":" + line + ": " + message;
  }
}

package dev.rubric.processor.lua;

/**
 * One file of Lua, or an annotation's own text.
 *
 * @param name what messages call it; for a file, its path from the root of the classpath
 * @param text loses its byte order mark and gets LF line ends, so that how a file was saved changes
 *     neither the generated code nor the script's SHA-1
 */
public record LuaSource(String name, String text) {
  public LuaSource {
    text = text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
  }
}

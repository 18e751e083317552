package dev.rubric.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rubric.Reply;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Lua script as the server gets it.
 *
 * <p>An error that a script returns looks exactly like one from the server, so a script that wrote
 * and then returned "NOSCRIPT" or "MOVED" would be sent again. The text is therefore wrapped in a
 * function that marks returned errors. The wrapper adds no line before the user's last.
 *
 * <p>The server marks a raised error itself, but only at the end of the text, and Redis 7 and 8
 * send its line breaks as they are: the rest would be the next caller's reply. So if a script can
 * raise words of its own, the wrapper catches its errors and returns them, with their line.
 */
public final class Script {
  private static final String MARK = "RETURNED ";
  private static final String MARK_ERROR =
      " if type(reply) == 'table' and type(reply.err) == 'string' then return {err = '"
          + MARK
          + "' .. reply.err} end return reply";

  /**
   * Raising nothing at a level gives its place. Level 3 is what failed, or if that is C, its
   * caller.
   */
  private static final String HANDLER =
      "function(e) local _, at = pcall(error, '', 3)"
          + " if at == '' then _, at = pcall(error, '', 4) end"
          + " if type(e) == 'table' and type(e.err) == 'string' then e = e.err"
          + " else e = 'ERR ' .. tostring(e) end"
          + " return e .. ' script: on @' .. at:sub(1, -3) .. '.' end";

  private static final Pattern LINE = Pattern.compile("user_(?:script|function): ?(\\d{1,9})");
  private static final Pattern RAISE =
      Pattern.compile("\\b(error|assert|loadstring|load|getfenv|_G)\\b");

  /** One file, or an annotation's own text, with LF line ends. */
  public record Source(String name, String text) {}

  private final List<Source> sources;
  private final byte[] text;
  private final String sha;
  private final byte[] shaBytes;

  public Script(List<Source> sources) {
    this.sources = List.copyOf(sources);
    String joined = sources.stream().map(Source::text).collect(Collectors.joining("\n")) + "\n";
    int body = joined.startsWith("#!") ? joined.indexOf('\n') + 1 : 0;
    // A function that takes "..." and does not use it costs Lua 5.1 a table at each call.
    String function =
        "function("
            + (joined.contains("...") ? "..." : "")
            + ") "
            + joined.substring(body)
            + "\nend";
    String call =
        RAISE.matcher(joined).find()
            ? "local ok, reply = xpcall("
                + function
                + ", "
                + HANDLER
                + ") if not ok then reply = {err = reply} end"
            : "local reply = (" + function + ")()";
    text = (joined.substring(0, body) + call + MARK_ERROR).getBytes(UTF_8);
    try {
      sha = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-1", e);
    }
    shaBytes = sha.getBytes(UTF_8);
  }

  public List<Source> sources() {
    return sources;
  }

  public byte[] text() {
    return text;
  }

  public String sha() {
    return sha;
  }

  public byte[] shaBytes() {
    return shaBytes;
  }

  /** Returns whether a script ran and failed at some line, as opposed to being refused. */
  public static boolean raised(Reply.Failure error) {
    String message = error.message();
    return !message.startsWith(MARK)
        && (message.contains(" script: ") || LINE.matcher(message).find());
  }

  /** Returns the error as the script returned it. */
  public static Reply.Failure unmarked(Reply.Failure error) {
    String message = error.message();
    return message.startsWith(MARK) ? new Reply.Failure(message.substring(MARK.length())) : error;
  }

  /** Returns the file and line that an error points at, such as {@code extend.lua:3}. */
  public Optional<String> locate(Reply.Failure error) {
    Matcher matcher = LINE.matcher(error.message());
    if (!matcher.find()) {
      return Optional.empty();
    }
    long line = Long.parseLong(matcher.group(1));
    for (Source source : sources) {
      long lines = source.text().chars().filter(c -> c == '\n').count() + 1;
      if (line <= lines) {
        return Optional.of(source.name() + ":" + line);
      }
      line -= lines;
    }
    return Optional.empty();
  }
}

package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Script;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The errors that prove that a command had no effect, and that another attempt may get past. */
enum Refusal {
  MOVED,
  ASK,
  NOSCRIPT,
  READONLY,
  TRYAGAIN,
  CLUSTERDOWN,
  LOADING,
  BUSY,
  MASTERDOWN;

  /** The server's own words, as a script may use the code too. Redis 6.2 buries them. */
  private static final Pattern IS_REPLICA =
      Pattern.compile(
          "(ERR (Error running script \\S+ \\S+ \\S+ )?(@user_script: ?\\d+: )+-)?"
              + "READONLY (You can't write against|Can not run script with write flag)");

  /** Returns null for any other error. */
  static @Nullable Refusal of(Reply.Failure error, @Nullable Command command) {
    Script script = command == null ? null : command.script();
    if (Script.raised(error)) {
      // A replica stops a script at its first write, and no error in a script's own words gets
      // here.
      return script != null && saysReadOnly(error) ? READONLY : null;
    }
    String code = error.code();
    if (code.equals("UNBLOCKED") && command != null && !command.waitsForWrites()) {
      // A server that is demoted releases its blocked clients, who have taken nothing.
      return error.message().contains("state changed") ? READONLY : null;
    }
    for (Refusal refusal : values()) {
      if (refusal.name().equals(code)) {
        return refusal == NOSCRIPT && script == null ? null : refusal;
      }
    }
    return null;
  }

  /** Returns whether a script's error says that the server is a replica. */
  static boolean saysReadOnly(Reply.Failure error) {
    return IS_REPLICA.matcher(error.message()).lookingAt();
  }

  /** Returns whether it says that this server is unwell, so that another should be preferred. */
  boolean blamesServer() {
    return this == LOADING || this == BUSY || this == MASTERDOWN || this == CLUSTERDOWN;
  }
}

package dev.rubric.internal.call;

import dev.rubric.Reply;
import dev.rubric.internal.command.Command;
import dev.rubric.internal.command.Script;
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

  /** Returns null for any other error. */
  static @Nullable Refusal of(Reply.Failure error, @Nullable Command command) {
    if (Script.raised(error)) {
      // A replica stops a script at its first write. Redis 6.2 buries the code in the text.
      String stopped = "READONLY You can't write against a read only ";
      String message = error.message();
      return message.startsWith(stopped) || message.contains(": -" + stopped) ? READONLY : null;
    }
    String code = error.code();
    for (Refusal refusal : values()) {
      if (refusal.name().equals(code)) {
        boolean hasText = command != null && command.script() != null;
        return refusal == NOSCRIPT && !hasText ? null : refusal;
      }
    }
    return null;
  }

  /** Returns whether it says that this server is unwell, so that another should be preferred. */
  boolean blamesServer() {
    return this == LOADING || this == BUSY || this == MASTERDOWN;
  }
}

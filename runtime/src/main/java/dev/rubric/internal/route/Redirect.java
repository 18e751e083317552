package dev.rubric.internal.route;

import dev.rubric.Reply;
import dev.rubric.internal.config.Address;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A MOVED, which is for good, or an ASK, which is for one command. */
record Redirect(boolean moved, int slot, Address target) {
  private static final Pattern FORM = Pattern.compile("(MOVED|ASK) (\\d{1,5}) (\\S*):(\\d{1,5})");

  /** Returns null if the error names no node that can be reached. */
  static @Nullable Redirect parse(Reply.Failure error, Address from) {
    Matcher form = FORM.matcher(error.message());
    if (!form.matches()) {
      return null;
    }
    int slot = Integer.parseInt(form.group(2));
    Address target = announced(form.group(3), Integer.parseInt(form.group(4)), from);
    return target == null || slot >= SlotMap.SLOTS
        ? null
        : new Redirect(form.group(1).equals("MOVED"), slot, target);
  }

  /** An empty host means that of the node that spoke, and "?" means that it does not know. */
  static @Nullable Address announced(String host, int port, Address from) {
    if (host.equals("?") || port < 1 || port > 65535) {
      return null;
    }
    if (!host.isEmpty()) {
      return new Address.Tcp(host, port);
    }
    return from instanceof Address.Tcp tcp ? new Address.Tcp(tcp.host(), port) : from;
  }
}

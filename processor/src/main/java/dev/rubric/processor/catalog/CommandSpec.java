package dev.rubric.processor.catalog;

import java.util.List;
import java.util.Set;

/**
 * One product's definition of a command, with our corrections applied.
 *
 * @param name upper case, with a space before a subcommand
 * @param product {@code redis} or {@code valkey}
 * @param fromUser whether it comes from the user's catalog file
 * @param arity the number of words with the name's; negative means at least so many
 * @param flags the server's flags and tips, those that the corrections add, and {@code keyed} if it
 *     takes a key
 * @param syntax empty if the server gives no grammar
 */
public record CommandSpec(
    String name,
    String product,
    Version since,
    boolean fromUser,
    int arity,
    Set<String> flags,
    String group,
    List<KeySpec> keys,
    Syntax.Sequence syntax,
    List<Rule> rules) {

  private static final Set<String> OTHER_GROUPS =
      Set.of("server", "cluster", "connection", "sentinel", "transactions", "scripting", "pubsub");

  /** Whether it has this flag or tip. */
  public boolean has(String flag) {
    return flags.contains(flag);
  }

  /** How many words the name has. */
  public int nameLength() {
    return name.contains(" ") ? 2 : 1;
  }

  /** Whether it reads or writes what users store, as opposed to managing the server. */
  public boolean isData() {
    return !OTHER_GROUPS.contains(group) && !has("admin") && (has("readonly") || has("write"));
  }

  /** Whether what its grammar rejects is certain to be rejected by the server. */
  public boolean hasExactGrammar() {
    return has("exact")
        || !(fromUser || has("module") || has("admin") || has("loose") || group.equals("cluster"));
  }

  /** The name and grammar on one line. */
  public String usage() {
    return (name + " " + syntax).strip();
  }
}

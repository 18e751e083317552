package dev.rubric.processor.lua;

import java.util.HashSet;
import java.util.Set;

/**
 * The first line of a script that declares flags. The server takes such a script as a write unless
 * it has {@code no-writes}, and enforces that flag.
 */
record Shebang(Set<String> flags) {
  static final String TAG = "ScriptShebang";
  private static final String OPTION = "flags=";
  private static final Set<String> KNOWN =
      Set.of("no-writes", "allow-oom", "allow-stale", "no-cluster", "allow-cross-slot-keys");

  static Shebang parse(String line, Findings findings) {
    String[] words = line.replaceAll("[\"']", "").strip().split("\\s+", -1);
    if (!words[0].equalsIgnoreCase("#!lua")) {
      findings.error(TAG, 1, "A shebang must start with #!lua. Correct the line or remove it.");
      return new Shebang(Set.of());
    }
    Set<String> flags = new HashSet<>();
    for (int i = 1; i < words.length; i++) {
      if (!words[i].startsWith(OPTION)) {
        findings.error(
            TAG, 1, "The shebang cannot hold '" + words[i] + "'. Its one option is flags=a,b.");
        continue;
      }
      for (String flag : words[i].substring(OPTION.length()).split(",", -1)) {
        flags.add(flag);
        if (!flag.isEmpty() && !KNOWN.contains(flag)) {
          findings.warning(
              TAG,
              1,
              "Redis and Valkey have no script flag '"
                  + flag
                  + "'. They take "
                  + String.join(", ", KNOWN.stream().sorted().toList())
                  + ".");
        }
      }
    }
    return new Shebang(flags);
  }

  boolean noWrites() {
    return flags.contains("no-writes");
  }
}

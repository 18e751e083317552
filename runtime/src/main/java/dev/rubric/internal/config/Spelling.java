package dev.rubric.internal.config;

import java.util.Collection;
import java.util.Locale;

/** Compares names as people type them. */
public final class Spelling {
  private Spelling() {}

  /** The name without what may vary: letter case, surrounding spaces, hyphens and underscores. */
  static String fold(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }

  /** A sentence that offers the known name nearest to {@code name}, or all if none is near. */
  public static String hint(String name, Collection<String> known) {
    String typed = fold(name);
    String nearest = null;
    int least = Math.min(typed.length() / 3 + 1, 4) + 1;
    for (String candidate : known) {
      String folded = fold(candidate);
      if (Math.abs(folded.length() - typed.length()) < least) {
        int distance = distance(typed, folded);
        if (distance < least) {
          least = distance;
          nearest = candidate;
        }
      }
    }
    return nearest == null
        ? "The names are " + String.join(", ", known) + "."
        : "Did you mean " + nearest + "?";
  }

  private static int distance(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}

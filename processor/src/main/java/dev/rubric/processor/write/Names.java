package dev.rubric.processor.write;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out identifiers, each only once. */
final class Names {
  private final Set<String> taken = new HashSet<>();

  /** Returns the nearest name to a suggestion, which has only the characters of one. */
  String allocate(String suggestion) {
    String name = SourceVersion.isIdentifier(suggestion) ? suggestion : "_" + suggestion;
    while (SourceVersion.isKeyword(name) || !taken.add(name)) {
      name += "_";
    }
    return name;
  }

  /** Returns the names of a scope inside this one. */
  Names nested() {
    Names inside = new Names();
    inside.taken.addAll(taken);
    return inside;
  }

  /** Returns {@code GET_ALL} for {@code getAll}. */
  static String upperSnake(String camelCase) {
    StringBuilder name = new StringBuilder();
    char last = '_';
    for (int i = 0; i < camelCase.length(); i++) {
      char c = camelCase.charAt(i);
      if (Character.isUpperCase(c) && (Character.isLowerCase(last) || Character.isDigit(last))) {
        name.append('_');
      }
      name.append(Character.toUpperCase(c));
      last = c;
    }
    return name.toString();
  }
}

package dev.rubric.processor.write;

/**
 * Lines of Java, indented by block. Users' text comes only through {@link #quote}, so every line
 * break and tab in the code that this is given is layout.
 */
final class Source {
  /** A space, or a line break if what follows would make the line too long. */
  static final String WRAP = "\t";

  private static final int WIDTH = 100;
  private static final int BLOCK = 2;
  private static final int CONTINUATION = 4;

  private final StringBuilder text = new StringBuilder();
  private int indent;

  /** Takes the number of blocks around the first line. */
  Source(int depth) {
    this.indent = depth * BLOCK;
  }

  /** Adds a statement or a declaration. The lines after its first are indented further. */
  Source line(String code) {
    int margin = indent;
    for (String line : code.split("\n", -1)) {
      int start = text.length();
      String[] parts = line.split(WRAP, -1);
      text.append(" ".repeat(margin)).append(parts[0]);
      for (int i = 1; i < parts.length; i++) {
        if (text.length() - start + 1 + parts[i].length() > WIDTH) {
          start = text.append('\n').length();
          text.append(" ".repeat(margin + CONTINUATION)).append(parts[i]);
        } else {
          text.append(' ').append(parts[i]);
        }
      }
      text.append('\n');
      margin = indent + CONTINUATION;
    }
    return this;
  }

  Source blank() {
    text.append('\n');
    return this;
  }

  Source javadoc(String sentence) {
    return line("/** " + sentence + " */");
  }

  Source open(String heading) {
    line(heading + " {");
    indent += BLOCK;
    return this;
  }

  Source close() {
    indent -= BLOCK;
    return line("}");
  }

  Source add(Source lines) {
    text.append(lines.text);
    return this;
  }

  /** Returns ASCII, since the compiler's encoding may lack a character and write "?" for it. */
  String toAscii() {
    String all = text.toString();
    StringBuilder escaped = new StringBuilder(all.length());
    int from = 0;
    for (int i = 0; i < all.length(); i++) {
      if (all.charAt(i) >= 0x80) {
        escaped.append(all, from, i).append(unicode(all.charAt(i)));
        from = i + 1;
      }
    }
    return from == 0 ? all : escaped.append(all, from, all.length()).toString();
  }

  /** Indents the later lines of code that itself starts on a later line. */
  static String nested(String code) {
    return code.replace("\n", "\n" + " ".repeat(CONTINUATION));
  }

  /** Returns a constant expression for the text, with a line of source for each of its own. */
  static String quote(String text) {
    StringBuilder literal = new StringBuilder(text.length() + 2).append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> literal.append('\\').append(c);
        case '\t' -> literal.append("\\t");
        case '\r' -> literal.append("\\r");
        case '\n' -> literal.append(i + 1 < text.length() ? nested("\\n\"\n+ \"") : "\\n");
        default -> {
          if (Character.isISOControl(c)) {
            literal.append(unicode(c));
          } else {
            literal.append(c);
          }
        }
      }
    }
    return literal.append('"').toString();
  }

  private static String unicode(char c) {
    return "\\u%04x".formatted((int) c);
  }
}

package dev.rubric.processor.template;

import dev.rubric.processor.template.Placeholder.Form;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** Parses the text between a placeholder's angle brackets. */
final class PlaceholderParser {
  private static final String DOTS = "...";

  private PlaceholderParser() {}

  static Placeholder parse(String text) throws TemplateException {
    String rest = text;
    Form form = Form.VALUE;
    if (rest.startsWith("#")) {
      form = Form.COUNT;
      rest = rest.substring(1);
    } else if (rest.endsWith("?")) {
      form = Form.FLAG;
      rest = rest.substring(0, rest.length() - 1);
    } else if (rest.endsWith(DOTS)) {
      form = Form.SPREAD;
      rest = rest.substring(0, rest.length() - DOTS.length());
    }
    Optional<Unit> unit = Optional.empty();
    int colon = rest.indexOf(':');
    if (colon >= 0 && (form == Form.VALUE || form == Form.SPREAD)) {
      unit = Optional.of(unit(rest.substring(colon + 1), text));
      rest = rest.substring(0, colon);
    }
    List<String> path = List.of(rest.split("\\.", -1));
    if (!path.stream().allMatch(SourceVersion::isIdentifier)) {
      throw new TemplateException(
          "<"
              + text
              + "> is not a placeholder. The forms are <id>, <user.id>, <ttl:ms>, <ids...>,"
              + " <times:ms...>, <#ids> and <flag?>. Write << for a literal <.");
    }
    return new Placeholder(path, form, unit);
  }

  /** Returns whether a {@code <} followed by this character opens a placeholder. */
  static boolean startsName(int codePoint) {
    return Character.isLetter(codePoint) || codePoint == '_';
  }

  private static Unit unit(String symbol, String text) throws TemplateException {
    for (Unit unit : Unit.values()) {
      if (unit.symbol().equals(symbol)) {
        return unit;
      }
    }
    throw new TemplateException(
        "<" + text + "> has the unit \"" + symbol + "\". The units are s and ms, as in <ttl:ms>.");
  }
}

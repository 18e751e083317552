package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.grammar.Stuck.Reason;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads tokens as a server does: left to right, a keyword before a value, and never going back. So
 * it takes linear time, and only a token whose text is known can be read as a keyword.
 */
final class Parser {
  private final Trail trail;
  private @Nullable Token count;
  private boolean countUsed;

  private Parser(Trail trail) {
    this.trail = trail;
  }

  static Optional<Stuck> parse(Syntax.Sequence syntax, Trail trail) {
    try {
      new Parser(trail).read(syntax, 0);
      return trail.peek() == null
          ? Optional.empty()
          : Optional.of(new Stuck(Reason.LEFT_OVER, syntax));
    } catch (Stuck stuck) {
      return Optional.of(stuck);
    }
  }

  /**
   * Reads a node, which leaves {@code reserved} tokens to the values after it if it has a choice.
   */
  private void read(Syntax syntax, int reserved) throws Stuck {
    Token token = trail.peek();
    if (syntax instanceof Syntax.Keyword keyword) {
      if (!trail.sees(List.of(keyword.text())) || token == null) {
        throw new Stuck(Reason.UNEXPECTED, syntax);
      }
      trail.bind(token, keyword.text(), Role.KEYWORD);
    } else if (syntax instanceof Syntax.Value value) {
      value(value, token);
    } else if (syntax instanceof Syntax.Sequence sequence) {
      sequence(sequence.children(), reserved);
    } else if (syntax instanceof Syntax.Choice choice) {
      read(choose(choice), reserved);
    } else if (syntax instanceof Syntax.Option option) {
      if (option.required() || isGiven(option, reserved)) {
        read(option.body(), reserved);
      }
    } else if (syntax instanceof Syntax.Repeat repeat) {
      if (repeat.counted() && count != null) {
        counted(repeat, count);
      } else {
        repeat(repeat, reserved);
      }
    } else if (syntax instanceof Syntax.Since since) {
      if (token != null) {
        trail.versions.put(token, since.version());
      }
      read(since.body(), reserved);
    }
  }

  private void value(Syntax.Value value, @Nullable Token token) throws Stuck {
    if (token == null || token.isSpread() || token.isAny()) {
      throw new Stuck(Reason.UNEXPECTED, value);
    }
    if (value.role() == Role.COUNT) {
      count = token;
      countUsed = false;
    }
    trail.bind(token, value.name(), value.role());
  }

  private void sequence(List<Syntax> items, int reserved) throws Stuck {
    for (int i = 0; i < items.size(); ) {
      List<Syntax> rest = items.subList(i, items.size());
      List<Syntax> options = leading(rest, Parser::isKeywordOption);
      if (!options.isEmpty()) {
        options(options);
        i += options.size();
      } else if (rest.size() == 2 && isFreeRepeat(rest.get(0)) && isFreeRepeat(rest.get(1))) {
        halves((Syntax.Repeat) rest.get(0), (Syntax.Repeat) rest.get(1));
        i += 2;
      } else {
        List<Syntax> after = rest.subList(1, rest.size());
        int values = leading(after, Syntax.Value.class::isInstance).size();
        List<Token> before = trail.rest();
        read(rest.get(0), reserved + values);
        if (rest.get(0).children().stream().anyMatch(Parser::isFreeRepeat)) {
          // Any element could end the list by spelling one of the options after it.
          Starts next = Starts.of(new Syntax.Sequence(after));
          before
              .subList(0, before.size() - trail.rest().size())
              .forEach(element -> trail.note(element, next.keywords()));
        }
        i++;
      }
    }
  }

  private static List<Syntax> leading(List<Syntax> items, Predicate<Syntax> test) {
    int end = 0;
    while (end < items.size() && test.test(items.get(end))) {
      end++;
    }
    return items.subList(0, end);
  }

  private void options(List<Syntax> options) throws Stuck {
    IdentityHashMap<Syntax, Token> given = new IdentityHashMap<>();
    for (Token token = trail.peek(); token != null; token = trail.peek()) {
      Syntax option = byKeyword(options);
      if (option == null) {
        break;
      }
      Syntax body = option.children().get(0);
      Token first = given.putIfAbsent(option, token);
      if (first != null && !(body instanceof Syntax.Repeat)) {
        trail.repeated.add(new Trail.Again(first, token));
      }
      int before = trail.rest().size();
      read(body, 0);
      if (trail.rest().size() == before) {
        throw new Stuck(Reason.UNEXPECTED, body);
      }
    }
    for (Syntax option : options) {
      if (((Syntax.Option) option).required() && !given.containsKey(option)) {
        throw new Stuck(Reason.MISSING_OPTION, option);
      }
    }
  }

  private Syntax choose(Syntax.Choice choice) throws Stuck {
    Syntax chosen = byKeyword(choice.children());
    if (chosen != null) {
      return chosen;
    }
    return choice.children().stream()
        .filter(alternative -> Starts.of(alternative).withValue())
        .findFirst()
        .orElseThrow(() -> new Stuck(Reason.UNEXPECTED, choice));
  }

  private @Nullable Syntax byKeyword(List<Syntax> candidates) {
    for (Syntax candidate : candidates) {
      if (trail.sees(Starts.of(candidate).keywords())) {
        return candidate;
      }
    }
    return null;
  }

  private boolean isGiven(Syntax.Option option, int reserved) {
    return option.body() instanceof Syntax.Repeat repeat
        ? continues(repeat, reserved)
        : trail.sees(Starts.of(option).keywords()) || hasValue(option, reserved);
  }

  private boolean hasValue(Syntax syntax, int reserved) {
    return trail.rest().size() > reserved && Starts.of(syntax).withValue();
  }

  private void repeat(Syntax.Repeat repeat, int reserved) throws Stuck {
    int before;
    do {
      before = trail.rest().size();
      group(repeat);
    } while (trail.rest().size() < before && continues(repeat, reserved));
  }

  /** A list of numbers or ids ends at the first word that is none, such as XCLAIM's FORCE. */
  private boolean continues(Syntax.Repeat repeat, int reserved) {
    Starts starts = Starts.of(repeat);
    Token token = trail.peek();
    if (trail.sees(starts.keywords())) {
      return true;
    }
    if (token == null || !hasValue(repeat, reserved)) {
      return false;
    }
    Syntax.Value value = starts.values().get(0);
    if (token.text() != null && !Literals.fits(value.role(), token.text())) {
      trail.declined.put(token.index(), value);
      return false;
    }
    return true;
  }

  private void counted(Syntax.Repeat repeat, Token size) throws Stuck {
    // The first list places every later word. A second, such as WEIGHTS, only has to agree.
    boolean first = !countUsed;
    countUsed = true;
    if (size.text() != null && Literals.fits(Role.COUNT, size.text())) {
      for (long left = Long.parseLong(size.text()); left > 0; left--) {
        Token token = trail.peek();
        if (token == null || (token.isSpread() && first)) {
          throw new Stuck(Reason.WRONG_COUNT, repeat);
        }
        group(repeat);
        if (token.isSpread()) {
          return;
        }
      }
    } else if (!first) {
      repeat(repeat, 0);
    } else if (isSpreadOf(size, repeat)) {
      group(repeat);
    } else {
      throw new Stuck(Reason.WRONG_COUNT, repeat);
    }
  }

  private boolean isSpreadOf(Token size, Syntax.Repeat repeat) {
    Token token = trail.peek();
    return token != null
        && token.word() instanceof Word.Spread spread
        && size.word().equals(new Word.Count(spread.name()))
        && spread.group().size() == values(repeat).size();
  }

  /** XREAD's keys and then its ids, which the server splits in the middle. */
  private void halves(Syntax.Repeat keys, Syntax.Repeat ids) throws Stuck {
    List<Token> rest = trail.rest();
    List<Token> spreads = rest.stream().filter(Token::isSpread).toList();
    boolean onlyIdsSpread = rest.size() > 1 && spreads.equals(List.of(rest.get(rest.size() - 1)));
    int split = onlyIdsSpread ? rest.size() - 1 : (rest.size() + 1) / 2;
    for (int i = 0; i < Math.max(1, rest.size()); i++) {
      group(i < split || i == 0 ? keys : ids);
    }
    long keySpreads = rest.subList(0, split).stream().filter(Token::isSpread).count();
    if (!onlyIdsSpread && (rest.size() % 2 != 0 || keySpreads * 2 != spreads.size())) {
      throw new Stuck(Reason.UNEVEN_HALVES, keys);
    }
  }

  /** Reads one turn of a repeat, or a spread, which stands for any number of turns. */
  private void group(Syntax.Repeat repeat) throws Stuck {
    Token token = trail.peek();
    List<Syntax.Value> values = values(repeat);
    if (token != null && token.isSpread() && !values.isEmpty()) {
      int width = token.members().size();
      // A flat list may fill whole groups, unless it would hide which of its words are keys.
      boolean flat = width == 1 && values.stream().noneMatch(value -> value.role().routes());
      if (width % values.size() != 0 && !flat) {
        throw new Stuck(Reason.BROKEN_GROUP, repeat);
      }
      trail.bindSpread(token, values);
      return;
    }
    try {
      read(repeat.body(), 0);
    } catch (Stuck stuck) {
      throw token != null && values.size() > 1 ? new Stuck(Reason.BROKEN_GROUP, repeat) : stuck;
    }
  }

  /** The values of a group that has nothing but values; otherwise none. */
  private static List<Syntax.Value> values(Syntax.Repeat repeat) {
    Syntax body = repeat.body();
    List<Syntax> items = body instanceof Syntax.Sequence ? body.children() : List.of(body);
    return items.stream().allMatch(Syntax.Value.class::isInstance)
        ? items.stream().map(Syntax.Value.class::cast).toList()
        : List.of();
  }

  private static boolean isKeywordOption(Syntax syntax) {
    return syntax instanceof Syntax.Option && !Starts.of(syntax).withValue();
  }

  private static boolean isFreeRepeat(Syntax syntax) {
    return syntax instanceof Syntax.Repeat repeat
        && !repeat.counted()
        && values(repeat).size() == 1;
  }
}

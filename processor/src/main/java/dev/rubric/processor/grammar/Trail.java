package dev.rubric.processor.grammar;

import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Syntax;
import dev.rubric.processor.catalog.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parser's place among the tokens, and all that it has noted on the way there. */
final class Trail {
  /** An option given after another of the same choice, or after itself. */
  record Again(Token first, Token second) {}

  final List<Binding> bindings = new ArrayList<>();
  final List<Again> repeated = new ArrayList<>();
  final Map<Token, Version> versions = new LinkedHashMap<>();

  /** The value that the server would have read at a token, had it fitted. */
  final Map<Integer, Syntax.Value> declined = new HashMap<>();

  private final Map<Integer, Set<String>> tried = new HashMap<>();
  private final List<Token> tokens;
  private int position;

  Trail(List<Token> tokens) {
    this.tokens = tokens;
  }

  @Nullable Token peek() {
    return position < tokens.size() ? tokens.get(position) : null;
  }

  List<Token> rest() {
    return tokens.subList(position, tokens.size());
  }

  void bind(Token token, String name, Role role) {
    bindings.add(new Binding(token, 0, name, role));
    position++;
  }

  /** Gives each word of a spread's group the value that it falls on. */
  void bindSpread(Token token, List<Syntax.Value> values) {
    int width = token.members().size();
    for (int member = 0; member < width; member++) {
      Syntax.Value value = values.get(member % values.size());
      Role role = width < values.size() ? Role.UNKNOWN : value.role();
      bindings.add(new Binding(token, member, value.name(), role));
    }
    position++;
  }

  /** Whether the next token is one of these keywords. Notes that the server looks for them. */
  boolean sees(Collection<String> keywords) {
    Token token = peek();
    note(token, keywords);
    return token != null && token.text() != null && keywords.contains(token.text());
  }

  void note(@Nullable Token token, Collection<String> keywords) {
    tried.computeIfAbsent(indexOf(token), index -> new LinkedHashSet<>()).addAll(keywords);
  }

  /** The keywords that the server looks for at a token, or at the end. */
  Set<String> keywordsAt(@Nullable Token token) {
    return tried.getOrDefault(indexOf(token), Set.of());
  }

  private static int indexOf(@Nullable Token token) {
    return token == null ? -1 : token.index();
  }
}

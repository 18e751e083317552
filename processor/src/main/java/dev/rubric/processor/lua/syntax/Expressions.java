package dev.rubric.processor.lua.syntax;

import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.ArrayList;
import java.util.List;

/** The expression half of the grammar. */
final class Expressions {
  private static final int UNARY_PRIORITY = 7;

  private final Parser parser;
  private final Tokens tokens;
  private final Scopes scopes;

  Expressions(Parser parser, Tokens tokens, Scopes scopes) {
    this.parser = parser;
    this.tokens = tokens;
    this.scopes = scopes;
  }

  List<Node> list() {
    List<Node> values = new ArrayList<>();
    do {
      values.add(expression());
    } while (tokens.skip(","));
    return values;
  }

  Node expression() {
    return above(0);
  }

  private Node above(int limit) {
    tokens.enter();
    Node left;
    if (tokens.at("not") || tokens.at("-") || tokens.at("#")) {
      left = parser.node(Kind.UNARY, tokens.take(), List.of(above(UNARY_PRIORITY)));
    } else {
      left = operand();
    }
    while (priority(tokens.current()) > limit) {
      Token operator = tokens.take();
      boolean groupsRight = operator.text().equals("..") || operator.text().equals("^");
      Node right = above(priority(operator) - (groupsRight ? 1 : 0));
      left = parser.node(Kind.BINARY, operator, List.of(left, right));
    }
    tokens.leave();
    return left;
  }

  private static int priority(Token operator) {
    return switch (operator.symbol()) {
      case "or" -> 1;
      case "and" -> 2;
      case "<", ">", "<=", ">=", "==", "~=" -> 3;
      case ".." -> 4;
      case "+", "-" -> 5;
      case "*", "/", "%" -> 6;
      case "^" -> 9;
      default -> 0;
    };
  }

  private Node operand() {
    if (tokens.at("...") && !scopes.allowsVarargs()) {
      throw tokens.error("This function has no '...'. Add it to the parameters.");
    }
    return switch (tokens.current().type()) {
      case NUMBER -> leaf(Kind.NUMBER);
      case STRING -> leaf(Kind.STRING);
      default ->
          switch (tokens.current().symbol()) {
            case "nil" -> leaf(Kind.NIL);
            case "true" -> leaf(Kind.TRUE);
            case "false" -> leaf(Kind.FALSE);
            case "..." -> leaf(Kind.VARARGS);
            case "{" -> table();
            case "function" -> parser.function(tokens.take(), false);
            default -> suffixed("an expression");
          };
    };
  }

  /** Parses a name or parentheses, and any indexes and calls after it. */
  Node suffixed(String expected) {
    Node node;
    if (tokens.current().type() == Token.Type.NAME) {
      node = variable(tokens.take());
    } else if (tokens.at("(")) {
      Token open = tokens.take();
      node = parser.node(Kind.PARENTHESES, open, List.of(expression()));
      tokens.close(")", open);
    } else {
      throw tokens.expected(expected);
    }
    while (true) {
      Token token = tokens.current();
      if (tokens.skip(".")) {
        node = member(node);
      } else if (tokens.skip("[")) {
        node = parser.node(Kind.INDEX, token, List.of(node, expression()));
        tokens.close("]", token);
      } else if (tokens.skip(":")) {
        node = call(Kind.METHOD_CALL, tokens.name(), node);
      } else if (tokens.at("(") || tokens.at("{") || token.type() == Token.Type.STRING) {
        node = call(Kind.CALL, token, node);
      } else {
        return node;
      }
    }
  }

  Node variable(Token name) {
    Variable variable = scopes.resolve(name.text());
    Node node = parser.node(variable == null ? Kind.GLOBAL : Kind.LOCAL, name, List.of());
    node.variable = variable;
    return node;
  }

  Node member(Node table) {
    Token name = tokens.name();
    return parser.node(Kind.INDEX, name, List.of(table, parser.node(Kind.STRING, name, List.of())));
  }

  private Node call(Kind kind, Token token, Node callee) {
    List<Node> children = new ArrayList<>(List.of(callee));
    Token open = tokens.current();
    if (open.type() == Token.Type.STRING) {
      children.add(leaf(Kind.STRING));
    } else if (tokens.at("{")) {
      children.add(table());
    } else if (tokens.at("(") && tokens.startsLine()) {
      throw tokens.error(
          "Lua cannot tell whether this '(' calls the line above. Move it up, or end that line with"
              + " a semicolon.");
    } else {
      tokens.expect("(");
      if (!tokens.at(")")) {
        children.addAll(list());
      }
      scopes.checkArguments(children.size() - 1);
      tokens.close(")", open);
    }
    return parser.node(kind, token, children);
  }

  private Node table() {
    Token open = tokens.take();
    List<Node> entries = new ArrayList<>();
    while (!tokens.at("}")) {
      entries.add(entry());
      if (!tokens.skip(",") && !tokens.skip(";")) {
        break;
      }
    }
    tokens.close("}", open);
    return parser.node(Kind.TABLE, open, entries);
  }

  private Node entry() {
    Token first = tokens.current();
    Node key;
    if (tokens.skip("[")) {
      key = expression();
      tokens.close("]", first);
    } else if (first.type() == Token.Type.NAME && tokens.ahead().symbol().equals("=")) {
      key = leaf(Kind.STRING);
    } else {
      return expression();
    }
    tokens.expect("=");
    return parser.node(Kind.FIELD, first, List.of(key, expression()));
  }

  private Node leaf(Kind kind) {
    return parser.node(kind, tokens.take(), List.of());
  }
}

package dev.rubric.processor.lua.syntax;

import dev.rubric.processor.lua.syntax.Node.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The statement half of the grammar, and the way in. */
public final class Parser {
  private static final Set<String> BLOCK_ENDS = Set.of("end", "else", "elseif", "until");
  private static final int HIDDEN_LOOP_LOCALS = 3;

  private final List<Node> nodes = new ArrayList<>();
  private final Tokens tokens;
  private final Scopes scopes;
  private final Expressions expressions;

  private Parser(String text) {
    tokens = new Tokens(text);
    scopes = new Scopes(tokens);
    expressions = new Expressions(this, tokens, scopes);
  }

  /**
   * Returns every node of a script in the order of the text, each after its children.
   *
   * @param text with LF line ends and no shebang
   * @throws LuaSyntaxException at the first mistake
   */
  public static List<Node> parse(String text) {
    Parser parser = new Parser(text);
    parser.scopes.enterFunction();
    if (text.contains("...")) {
      // The runtime's wrapper then has an "arg" too, but a script that names it means ARGV.
      parser.scopes.allowVarargs("(arg)");
    }
    parser.block();
    if (parser.tokens.current().type() != Token.Type.END) {
      throw parser.tokens.expected("the end of the script");
    }
    return parser.nodes;
  }

  Node node(Kind kind, Token token, List<Node> children) {
    Node node = new Node(kind, token.line(), token.text(), children);
    nodes.add(node);
    return node;
  }

  Node function(Token keyword, boolean method) {
    scopes.enterFunction();
    if (method) {
      scopes.declare(new Variable("self"));
    }
    tokens.expect("(");
    if (!tokens.at(")")) {
      do {
        if (tokens.skip("...")) {
          scopes.allowVarargs("arg");
          break;
        }
        scopes.declare(new Variable(tokens.name().text()));
      } while (tokens.skip(","));
    }
    tokens.expect(")");
    Node body = block();
    tokens.close("end", keyword);
    scopes.leaveFunction();
    return node(Kind.FUNCTION, keyword, List.of(body));
  }

  private Node block() {
    int mark = scopes.enterBlock();
    Node block = statements();
    scopes.leaveBlock(mark);
    return block;
  }

  private Node statements() {
    tokens.enter();
    Token first = tokens.current();
    List<Node> statements = new ArrayList<>();
    while (!atBlockEnd()) {
      Node statement = statement();
      statements.add(statement);
      tokens.skip(";");
      if ((statement.is(Kind.RETURN) || statement.is(Kind.BREAK)) && !atBlockEnd()) {
        throw tokens.expected("the block to end after '" + statement.text() + "'");
      }
    }
    tokens.leave();
    return node(Kind.BLOCK, first, statements);
  }

  private boolean atBlockEnd() {
    return tokens.current().type() == Token.Type.END
        || BLOCK_ENDS.contains(tokens.current().symbol());
  }

  private Node statement() {
    return switch (tokens.current().symbol()) {
      case "if" -> conditional(tokens.take());
      case "while" -> whileLoop(tokens.take());
      case "repeat" -> repeatLoop(tokens.take());
      case "for" -> forLoop(tokens.take());
      case "do" -> blockToEnd(tokens.take());
      case "function" -> namedFunction(tokens.take());
      case "local" -> declaration(tokens.take());
      case "return" -> {
        Token keyword = tokens.take();
        boolean empty = atBlockEnd() || tokens.at(";");
        yield node(Kind.RETURN, keyword, empty ? List.of() : expressions.list());
      }
      case "break" -> {
        if (!scopes.inLoop()) {
          throw tokens.error("This 'break' is in no loop. Use 'return' to leave a function.");
        }
        yield node(Kind.BREAK, tokens.take(), List.of());
      }
      default -> callOrAssignment(tokens.current());
    };
  }

  private Node blockToEnd(Token opener) {
    Node block = block();
    tokens.close("end", opener);
    return block;
  }

  private Node conditional(Token keyword) {
    List<Node> children = new ArrayList<>();
    do {
      children.add(expressions.expression());
      tokens.expect("then");
      children.add(block());
    } while (tokens.skip("elseif"));
    if (tokens.skip("else")) {
      children.add(block());
    }
    tokens.close("end", keyword);
    return node(Kind.IF, keyword, children);
  }

  private Node whileLoop(Token keyword) {
    return node(Kind.WHILE, keyword, List.of(expressions.expression(), loopBody(keyword)));
  }

  /** The condition still sees the body's variables. */
  private Node repeatLoop(Token keyword) {
    int mark = scopes.enterBlock();
    scopes.enterLoop();
    Node body = statements();
    scopes.leaveLoop();
    tokens.close("until", keyword);
    Node condition = expressions.expression();
    scopes.leaveBlock(mark);
    return node(Kind.REPEAT, keyword, List.of(body, condition));
  }

  private Node forLoop(Token keyword) {
    List<Variable> variables = names();
    List<Node> children = new ArrayList<>();
    if (variables.size() == 1 && tokens.skip("=")) {
      children.add(expressions.expression());
      tokens.expect(",");
      children.add(expressions.expression());
      if (tokens.skip(",")) {
        children.add(expressions.expression());
      }
    } else {
      tokens.expect("in");
      children.addAll(expressions.list());
      if (variables.size() > 1 && children.size() == 1) {
        variables.get(1).iterator = children.get(0);
      }
    }
    int mark = scopes.enterBlock();
    for (int i = 0; i < HIDDEN_LOOP_LOCALS; i++) {
      scopes.declare(new Variable("(for)"));
    }
    variables.forEach(scopes::declare);
    children.add(loopBody(keyword));
    scopes.leaveBlock(mark);
    return node(Kind.FOR, keyword, children);
  }

  private Node loopBody(Token keyword) {
    tokens.expect("do");
    scopes.enterLoop();
    Node body = blockToEnd(keyword);
    scopes.leaveLoop();
    return body;
  }

  private Node namedFunction(Token keyword) {
    Node target = expressions.variable(tokens.name());
    while (tokens.skip(".")) {
      target = expressions.member(target);
    }
    boolean method = tokens.skip(":");
    if (method) {
      target = expressions.member(target);
    }
    return assignment(keyword, List.of(target), List.of(function(keyword, method)));
  }

  private Node declaration(Token keyword) {
    if (tokens.at("function")) {
      Token opener = tokens.take();
      scopes.declare(new Variable(tokens.name().text()));
      return node(Kind.DECLARE, keyword, List.of(function(opener, false)));
    }
    List<Variable> variables = names();
    List<Node> values = tokens.skip("=") ? expressions.list() : List.of();
    for (int i = 0; i < Math.min(variables.size(), values.size()); i++) {
      variables.get(i).initializer = values.get(i);
      values.get(i).storedIn = variables.get(i);
    }
    variables.forEach(scopes::declare);
    return node(Kind.DECLARE, keyword, values);
  }

  private List<Variable> names() {
    List<Variable> variables = new ArrayList<>();
    do {
      variables.add(new Variable(tokens.name().text()));
    } while (tokens.skip(","));
    return variables;
  }

  private Node callOrAssignment(Token first) {
    Node start = expressions.suffixed("a statement");
    if (start.is(Kind.CALL) || start.is(Kind.METHOD_CALL)) {
      return start;
    }
    List<Node> targets = new ArrayList<>(List.of(assignable(start)));
    while (tokens.skip(",")) {
      targets.add(assignable(expressions.suffixed("a variable")));
    }
    if (tokens.skip("=")) {
      return assignment(first, targets, expressions.list());
    }
    if (start.is(Kind.GLOBAL) && Set.of("goto", "continue").contains(start.text())) {
      throw new LuaSyntaxException(
          start.line(), "Lua 5.1 has no '" + start.text() + "'. Use 'if' or 'break'.");
    }
    throw tokens.expected("'=' or a call");
  }

  private Node assignable(Node target) {
    if (target.is(Kind.LOCAL) || target.is(Kind.GLOBAL) || target.is(Kind.INDEX)) {
      return target;
    }
    throw tokens.error("Only a variable or a table's field can be assigned to.");
  }

  private Node assignment(Token token, List<Node> targets, List<Node> values) {
    for (int i = 0; i < targets.size(); i++) {
      Node target = targets.get(i);
      target.assigned = true;
      if (target.variable != null) {
        target.variable.reassigned = true;
      }
      if (i < values.size()) {
        values.get(i).storedIn = target.variable;
      }
    }
    List<Node> children = new ArrayList<>(targets);
    children.addAll(values);
    return node(Kind.ASSIGN, token, children);
  }
}

package dev.rubric.processor.lua.syntax;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression or statement. Lua lets a chain such as {@code a + b + c} grow without limit, so a
 * tree can be of any height: walk the list that {@link Parser} returns, and never recurse.
 */
public final class Node {
  /** What a node is. Each comment lists the children. */
  public enum Kind {
    NIL,
    TRUE,
    FALSE,
    NUMBER,
    STRING,
    VARARGS,
    LOCAL,
    GLOBAL,
    /** The body. */
    FUNCTION,
    /** Positional values and fields. */
    TABLE,
    /** The key and the value. */
    FIELD,
    /** The table and the key. */
    INDEX,
    /** The function, then the arguments. */
    CALL,
    /** The receiver, then the arguments. */
    METHOD_CALL,
    /** The expression. */
    PARENTHESES,
    /** The operand. */
    UNARY,
    /** Both operands. */
    BINARY,
    /** The statements. */
    BLOCK,
    /** The initial values. */
    DECLARE,
    /** The targets, then the values. */
    ASSIGN,
    /** Each condition followed by its block, then the block of any {@code else}. */
    IF,
    /** The condition and the body. */
    WHILE,
    /** The body and the condition. */
    REPEAT,
    /** The bounds or the iterator, then the body. */
    FOR,
    /** The values. */
    RETURN,
    BREAK
  }

  private final Kind kind;
  private final int line;
  private final String text;
  private final List<Node> children;
  private Node parent = this;
  @Nullable Variable variable;
  @Nullable Variable storedIn;
  boolean assigned;

  Node(Kind kind, int line, String text, List<Node> children) {
    this.kind = kind;
    this.line = line;
    this.text = text;
    this.children = List.copyOf(children);
    for (Node child : children) {
      child.parent = this;
    }
  }

  public Kind kind() {
    return kind;
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  public int line() {
    return line;
  }

  /** Returns the name, operator, numeral or string value. */
  public String text() {
    return text;
  }

  public List<Node> children() {
    return children;
  }

  public Node child(int index) {
    return children.get(index);
  }

  /** Returns the enclosing node; the script's own block is its own parent. */
  public Node parent() {
    return parent;
  }

  /** Returns whether this is the first child of a node of that kind. */
  public boolean leads(Kind parentKind) {
    return parent.kind == parentKind && parent.child(0) == this;
  }

  /** Returns whether this is an {@code and} or an {@code or}. */
  public boolean isLogical() {
    return kind == Kind.BINARY && (text.equals("and") || text.equals("or"));
  }

  /** Returns the variable that a {@link Kind#LOCAL} names. */
  public Variable variable() {
    return requireNonNull(variable);
  }

  /** Returns the local variable that a declaration or assignment gives this value to. */
  public @Nullable Variable storedIn() {
    return storedIn;
  }

  /** Returns whether this is the target of an assignment. */
  public boolean assigned() {
    return assigned;
  }
}

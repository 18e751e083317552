package dev.rubric.processor.lua.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables in sight while parsing, and the limits that Lua puts on each function. */
final class Scopes {
  private static final int MAX_LOCALS = 200;
  private static final int MAX_UPVALUES = 60;
  private static final int MAX_REGISTERS = 249;

  private static final class Function {
    final List<Variable> locals = new ArrayList<>();
    final Set<Variable> upvalues = new HashSet<>();
    boolean varargs;
    int loops;
  }

  private final Tokens tokens;
  private final List<Function> functions = new ArrayList<>();

  Scopes(Tokens tokens) {
    this.tokens = tokens;
  }

  void enterFunction() {
    functions.add(new Function());
  }

  void leaveFunction() {
    functions.remove(functions.size() - 1);
  }

  /** Lua 5.1 also gives such a function a local that holds the extra arguments as a table. */
  void allowVarargs(String tableName) {
    current().varargs = true;
    declare(new Variable(tableName));
  }

  boolean allowsVarargs() {
    return current().varargs;
  }

  void enterLoop() {
    current().loops++;
  }

  void leaveLoop() {
    current().loops--;
  }

  boolean inLoop() {
    return current().loops > 0;
  }

  /** Returns a mark for {@link #leaveBlock}. */
  int enterBlock() {
    return current().locals.size();
  }

  void leaveBlock(int mark) {
    List<Variable> locals = current().locals;
    locals.subList(mark, locals.size()).clear();
  }

  void declare(Variable variable) {
    if (current().locals.size() == MAX_LOCALS) {
      throw tokens.error(
          "A function has more local variables than Lua allows. Keep some of them in a table.");
    }
    current().locals.add(variable);
  }

  void checkArguments(int count) {
    if (current().locals.size() + 1 + count > MAX_REGISTERS) {
      throw tokens.error("This call has more arguments than Lua allows. Unpack them from a table.");
    }
  }

  /** Returns the variable that a name means here, or null for a global. */
  @Nullable Variable resolve(String name) {
    for (int depth = functions.size() - 1; depth >= 0; depth--) {
      List<Variable> locals = functions.get(depth).locals;
      for (int i = locals.size() - 1; i >= 0; i--) {
        Variable variable = locals.get(i);
        if (variable.name.equals(name)) {
          functions.subList(depth + 1, functions.size()).forEach(inner -> capture(inner, variable));
          variable.mentions++;
          return variable;
        }
      }
    }
    return null;
  }

  private void capture(Function function, Variable variable) {
    if (function.upvalues.add(variable) && function.upvalues.size() > MAX_UPVALUES) {
      throw tokens.error(
          "A function uses more than 60 outer variables. Keep some of them in a table.");
    }
  }

  private Function current() {
    return functions.get(functions.size() - 1);
  }
}

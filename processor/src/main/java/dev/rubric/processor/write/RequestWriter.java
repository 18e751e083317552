package dev.rubric.processor.write;

import static dev.rubric.processor.write.Source.quote;

import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the statements that build a request: one chain of calls, broken only by control flow. */
final class RequestWriter {
  private final List<String> links = new ArrayList<>();
  private final Source code;
  private final Imports imports;
  private final Links linker;
  private final String type;
  private final String request;

  /** The call that makes the request, until a statement has put it in a variable. */
  private @Nullable String start;

  RequestWriter(
      Source code, Imports imports, Links linker, String start, String type, String request) {
    this.code = code;
    this.imports = imports;
    this.linker = linker;
    this.start = start;
    this.type = type;
    this.request = request;
  }

  /** Writes the statements, of which the last returns the request. */
  void write(List<Step> steps, Locals locals) {
    for (Step step : steps) {
      step(step, locals);
    }
    if (start != null) {
      code.line("return " + chain(start));
    } else {
      flush();
      code.line("return " + request + ";");
    }
  }

  private void step(Step step, Locals locals) {
    if (step instanceof Step.Require require) {
      links.add(".require(" + locals.code(require.expr()) + ", " + quote(require.name()) + ")");
    } else if (step instanceof Step.RefuseEmpty refuse) {
      flush();
      code.line("throw " + request + ".refuse(" + quote(refuse.name()) + ", \"is empty\");");
    } else if (step instanceof Step.Loop loop) {
      copy(loop.source(), locals);
      Locals inside = locals.nested();
      String item = inside.declare(new Expr.Item(loop.source()), "each");
      block("for (var " + item + " : " + locals.code(loop.source()) + ")", loop.body(), inside);
    } else if (step instanceof Step.When when) {
      String condition = locals.join(when.conditions(), Source.WRAP + "&& ");
      block("if (" + condition + ")", when.body(), locals.nested());
    } else {
      if (step instanceof Step.Add add) {
        for (Step.Piece piece : add.pieces()) {
          if (piece instanceof Step.Value value && value.expr() instanceof Expr.Size size) {
            copy(size.source(), locals);
          }
        }
      }
      links.add(linker.of(step, locals));
    }
  }

  private void block(String heading, List<Step> body, Locals locals) {
    flush();
    code.open(heading);
    for (Step step : body) {
      step(step, locals);
    }
    flush();
    code.close();
  }

  private void copy(Expr source, Locals locals) {
    if (source instanceof Expr.Copy copy && !locals.has(copy)) {
      flush();
      String list = imports.of(Support.ARRAY_LIST) + "<>(" + locals.code(copy.source()) + ")";
      code.line("var " + locals.declare(copy, "counted") + " = new " + list + ";");
    }
  }

  private void flush() {
    if (start != null) {
      code.line(type + " " + request + " = " + chain(start));
      start = null;
    } else if (links.size() == 1) {
      code.line(request + links.get(0) + ";");
    } else if (!links.isEmpty()) {
      code.line(chain(request));
    }
    links.clear();
  }

  private String chain(String head) {
    return (links.isEmpty() ? head : head + "\n" + String.join("\n", links)) + ";";
  }
}

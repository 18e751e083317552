package dev.rubric.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.rubric.processor.model.Expr;
import dev.rubric.processor.model.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the statements that build a request: one chain of calls, broken only by control flow. */
final class RequestWriter {
  private final CodeBlock.Builder code = CodeBlock.builder();
  private final List<CodeBlock> links = new ArrayList<>();
  private final Links linker;
  private final TypeName type;
  private final String request;

  /** The call that makes the request, until a statement has put it in a variable. */
  private @Nullable CodeBlock start;

  RequestWriter(CodeBlock start, TypeName type, String request, Links linker) {
    this.linker = linker;
    this.start = start;
    this.type = type;
    this.request = request;
  }

  /** Returns the statements, of which the last returns the request. */
  CodeBlock write(List<Step> steps, Locals locals) {
    steps.forEach(step -> step(step, locals));
    if (start != null) {
      return code.addStatement("return $L", chain(start)).build();
    }
    flush();
    return code.addStatement("return $N", request).build();
  }

  private void step(Step step, Locals locals) {
    if (step instanceof Step.Require require) {
      flush();
      code.addStatement(
          "$N.required($L, $S)", request, locals.code(require.expr()), require.name());
    } else if (step instanceof Step.RefuseEmpty refuse) {
      flush();
      code.addStatement("throw $N.refuse($S, $S)", request, refuse.name(), "is empty");
    } else if (step instanceof Step.Loop loop) {
      copy(loop.source(), locals);
      Locals inside = locals.nested();
      String item = inside.declare(new Expr.Item(loop.source()), "each");
      block(
          CodeBlock.of("for (var $N : $L)", item, locals.code(loop.source())), loop.body(), inside);
    } else if (step instanceof Step.When when) {
      block(
          CodeBlock.of("if ($L)", locals.join(when.conditions(), "$W&& ")),
          when.body(),
          locals.nested());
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

  private void block(CodeBlock heading, List<Step> body, Locals locals) {
    flush();
    code.beginControlFlow("$L", heading);
    body.forEach(step -> step(step, locals));
    flush();
    code.endControlFlow();
  }

  private void copy(Expr source, Locals locals) {
    if (source instanceof Expr.Copy copy && !locals.has(copy)) {
      flush();
      CodeBlock original = locals.code(copy.source());
      code.addStatement(
          "var $N = new $T<>($L)", locals.declare(copy, "counted"), ArrayList.class, original);
    }
  }

  private void flush() {
    if (start != null) {
      code.addStatement("$T $N = $L", type, request, chain(start));
      start = null;
    } else if (links.size() == 1) {
      code.addStatement("$N$L", request, links.get(0));
    } else if (!links.isEmpty()) {
      code.addStatement("$L", chain(CodeBlock.of("$N", request)));
    }
    links.clear();
  }

  private CodeBlock chain(CodeBlock head) {
    CodeBlock.Builder chain = head.toBuilder();
    links.forEach(link -> chain.add("\n$L", link));
    return chain.build();
  }
}

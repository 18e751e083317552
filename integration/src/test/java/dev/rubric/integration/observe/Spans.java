package dev.rubric.integration.observe;

import dev.rubric.CallListener;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import java.util.function.Consumer;

record Spans(Tracer tracer) implements CallListener {
  @Override
  public Consumer<End> started(Start call) {
    Span span =
        tracer
            .spanBuilder(call.method())
            .setSpanKind(SpanKind.CLIENT)
            .setAttribute("db.system.name", "redis")
            .setAttribute("db.operation.name", call.command())
            .startSpan();
    return end -> {
      span.setAttribute("rubric.attempts", end.attempts());
      if (end.host() != null) {
        span.setAttribute("server.address", end.host()).setAttribute("server.port", end.port());
      }
      if (end.failure() != null) {
        span.setAttribute("error.type", end.failure().getClass().getName());
        span.setStatus(StatusCode.ERROR, end.failure().getMessage());
      }
      span.end();
    };
  }
}

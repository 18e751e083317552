package dev.rubric.integration.observe;

import static dev.rubric.integration.Support.failureOf;
import static io.opentelemetry.api.common.AttributeKey.longKey;
import static io.opentelemetry.api.common.AttributeKey.stringKey;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.Batch;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Scope;
import io.opentelemetry.sdk.testing.exporter.InMemorySpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.data.SpanData;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpenTelemetryTest extends ListenedTest {
  private final InMemorySpanExporter exporter = InMemorySpanExporter.create();
  private final Tracer tracer =
      SdkTracerProvider.builder()
          .addSpanProcessor(SimpleSpanProcessor.create(exporter))
          .build()
          .get("test");

  @Test
  @SuppressWarnings("try")
  void everyKindOfCallIsAChildOfTheCallersSpan() {
    listen(new Spans(tracer));
    Span request = tracer.spanBuilder("request").startSpan();

    try (Scope ignored = request.makeCurrent()) {
      store.set("k", "1");
      store.getAsync("k").join();
      store.incrementInLua("k");
      watched.cachedAsync("k").join();
      store.scan().forEach(key -> redis.command("TTL").key(key).execute());
      Batch batch = redis.pipeline();
      store.in(batch).get("k");
      batch.executeAsync().join();
    }

    assertThat(exporter.getFinishedSpanItems())
        .allMatch(span -> span.getParentSpanContext().equals(request.getSpanContext()))
        .map(SpanData::getName)
        .containsExactly(
            "Store.set",
            "Store.getAsync",
            "Store.incrementInLua",
            "Watched.cachedAsync",
            "Store.scan",
            "TTL",
            "Redis.pipeline");
  }

  @Test
  void aSpanTellsOfTheServerTheAttemptsAndTheFailureButOfNoValue() {
    listen(new Spans(tracer));
    server.call("SET", "secret-key", "secret-value");
    proxy.dropReplyTo("secret-key");

    failureOf(watched.numberAsync("secret-key"));

    assertThat(exporter.getFinishedSpanItems()).hasSize(1);
    SpanData span = exporter.getFinishedSpanItems().get(0);
    assertThat(span.getAttributes().asMap())
        .isEqualTo(
            Map.of(
                stringKey("db.system.name"),
                "redis",
                stringKey("db.operation.name"),
                "GET",
                stringKey("server.address"),
                server.host(),
                longKey("server.port"),
                (long) proxy.port(),
                longKey("rubric.attempts"),
                2L,
                stringKey("error.type"),
                "dev.rubric.ReplyMappingException"));
    assertThat(span.getStatus().getStatusCode()).isEqualTo(StatusCode.ERROR);
    assertThat(span.toString()).doesNotContain("secret");
  }

  @Test
  void theManualShowsTheListenerThatIsTestedHere() throws IOException {
    String source =
        Files.readString(Paths.get("src/test/java/dev/rubric/integration/observe/Spans.java"));

    assertThat(Files.readString(Paths.get("../docs/stats.md")))
        .containsIgnoringWhitespaces(source.substring(source.indexOf("record Spans")));
  }
}

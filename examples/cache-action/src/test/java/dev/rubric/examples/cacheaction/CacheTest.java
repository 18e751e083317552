package dev.rubric.examples.cacheaction;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CacheTest extends Activations {
  @Test
  void everyKindOfValueReplacesTheLastAndComesBackAsItWas() {
    for (String options : List.of("encrypt: false", AES)) {
      for (String value :
          List.of(
              "'1'",
              "1",
              "{a: 1, b: '1', c: null, d: {}, e: {f: [[], false]}}",
              "{'': ''}",
              "1.50",
              "{}",
              "12345678901234567890123",
              "1e400",
              "true",
              "null",
              "'null'",
              "''",
              "[1, {a: null}]",
              "{'é\\n': '😀 \\u0000'}",
              "[]")) {
        String pair = "{key: k, value: %s}".formatted(value);
        expect("{key: k, value: %s, %s}".formatted(value, options), pair);
        expect("{key: k, %s}".formatted(options), pair);
      }
    }
    expect("{key: absent}", "{key: absent}");
  }

  @Test
  void storesJsonTextUnderTheDigestOfTheApiKey() {
    call("{items: [{key: s, value: hi}, {key: h, value: {a: 1, b: x}}]}");
    assertThat(server.call("GET", PREFIX + "s")).isEqualTo("\"hi\"");
    assertThat(server.call("HGETALL", PREFIX + "h")).isEqualTo(List.of("a", "1", "b", "\"x\""));
  }

  @Test
  void fieldsReadsASubset() {
    call(
        "{items: [{key: k, value: {a: 1, b: 2, c: null, 'x,y': 4}}, {key: e, value: {}}, {key: s, value: 1}]}");
    expect("{key: k, fields: 'a, c,z,a'}", "{key: k, value: {a: 1, c: null}}");
    expect("{key: k, fields: ['x,y']}", "{key: k, value: {'x,y': 4}}");
    expect("{key: k, fields: z}", "{key: k, value: {}}");
    expect("{key: e, fields: z}", "{key: e, value: {}}");
    expect("{key: absent, fields: z}", "{key: absent}");
    assertThat(error("{key: s, fields: a}")).contains("not an object");
  }

  @Test
  void anObjectMayHaveMoreFieldsThanLuaCanUnpack() {
    JsonObject wide = new JsonObject();
    IntStream.range(0, 10_000).forEach(n -> wide.addProperty("f" + n, n));
    call("{key: k, value: " + wide + "}");
    assertThat(call("{key: k, fields: '" + String.join(",", wide.keySet()) + "'}").get("value"))
        .isEqualTo(wide);
  }

  @Test
  void itemsRunInOrderAndFailOneByOne() {
    server.call("RPUSH", PREFIX + "list", "x");
    JsonArray items =
        call("{items: [{key: k}, {key: k, value: {a: 1}}, {key: list}, {key: k}]}")
            .getAsJsonArray("items");
    assertThat(items.remove(2).getAsJsonObject().get("error").getAsString()).contains("failed");
    assertThat(items)
        .containsExactly(
            json("{key: k}"), json("{key: k, value: {a: 1}}"), json("{key: k, value: {a: 1}}"));
    expect("{items: []}", "{items: []}");
  }

  @Test
  void aRefusedWriteIsAnErrorAndKeepsTheOldValue() {
    call("{key: k, value: old}");
    server.call("CONFIG", "SET", "maxmemory", "1");
    assertThat(error("{key: k, value: {a: 1}}")).contains("OOM");
    assertThat(error("{key: k, value: 1}")).contains("OOM");
    expect("{key: k}", "{key: k, value: old}");
  }

  @Test
  void maxTtlExpiresEveryKeyThatIsWritten() {
    String items = "items: [{key: s, value: 1}, {key: h, value: {a: 1}}, {key: e, value: {}}]";
    call("{max_ttl: 60, " + items + "}");
    assertThat(secondsLeft()).allMatch(seconds -> seconds > 0 && seconds <= 60);
    call("{" + items + "}");
    assertThat(secondsLeft()).containsOnly(-1L);
  }

  private List<Long> secondsLeft() {
    return Stream.of("s", "h", "e").map(key -> (Long) server.call("TTL", PREFIX + key)).toList();
  }

  @Test
  void anEncryptedValueIsReadOnlyWithItsKey() {
    call(
        "{encrypt: true, %s, items: [{key: s, value: classified}, {key: h, value: {a: classified, b: 2}}]}"
            .formatted(AES));
    assertThat(server.call("GET", PREFIX + "s") + " " + server.call("HGETALL", PREFIX + "h"))
        .doesNotContain("classified");
    expect("{key: h, fields: a, %s}".formatted(AES), "{key: h, value: {a: classified}}");

    assertThat(error("{key: s}")).contains("is encrypted");
    assertThat(error("{key: h, encryption_key: 'AAAAAAAAAAAAAAAAAAAAAA=='}"))
        .contains("not encrypted with this");
    call("{key: clear, value: 1, encrypt: false, %s}".formatted(AES));
    assertThat(error("{key: clear, %s}".formatted(AES))).contains("not encrypted with this");
  }

  @Test
  void contextComesBackUntouchedWhateverHappens() {
    expect(
        "{key: k, context: {n: 1.0, key: null}, __ow_method: get}",
        "{key: k, context: {n: 1.0, key: null}}");
    expect("{items: [], context: null}", "{items: [], context: null}");
    expect("{context: [1]}", "{error: 'key is required.', context: [1]}");
  }

  @Test
  void tenantsCannotMeetAndThereIsNoneWithoutAnApiKey() {
    call("{key: k, value: mine}");
    assertThat(cache.answer(bound("{key: k}"), "other").has("value")).isFalse();
    assertThat(cache.answer(bound("{key: '" + PREFIX + "k'}"), "other").has("value")).isFalse();
    cache.answer(bound("{key: k, value: theirs}"), "other");
    for (String none : Arrays.asList(null, "", " ")) {
      assertThat(cache.answer(bound("{key: k, value: 1}"), none).get("error").getAsString())
          .contains("provide-api-key");
    }
    expect("{key: k}", "{key: k, value: mine}");
    assertThat(server.call("DBSIZE")).isEqualTo(2L);
  }

  @Test
  void aBadParameterIsNamedAndNothingIsStored() {
    """
    {key: k, host: null} | host is required
    {key: k, host: 'redis://:s3cret/x@'} | Cannot connect
    {key: k, host: 'redis://:s3cret@127.0.0.1:port'} | Cannot connect
    {key: k, auth: s3cret2} | WRONGPASS
    {key: k, auth: [s3cret]} | auth must be text
    {key: '', value: s3cret} | key is required
    {key: k, value: 1, encrpyt: s3cret} | encrpyt is not a parameter
    {key: k, value: 1, __OW_API_KEY: s3cret} | __OW_API_KEY is not a parameter
    {key: k, value: 1, encrypt: s3cret} | encrypt must be true or false
    {key: k, value: 1, encrypt: true} | encryption_key is required
    {key: k, value: 1, encryption_key: s3cret} | encryption_key must be 16, 24 or 32
    {key: k, value: 1, encryption_key: ''} | encryption_key is required
    {key: k, value: 1, max_ttl: 0} | max_ttl must be whole seconds
    {key: k, value: 1, max_ttl: 1.5} | max_ttl must be whole seconds
    {key: k, value: 1, max_ttl: 99999999999999999999} | max_ttl must be whole seconds
    {key: k, value: 1, fields: a} | fields is for reading
    {key: k, fields: ' , '} | fields names no field
    {key: k, items: []} | key cannot stand beside items
    {items: {}} | items must be an array
    {items: [{key: k, value: 1}, 2]} | items[1] must be an object
    {items: [{key: k, value: 1}, {value: 1}]} | items[1].key is required
    {items: [{key: k, value: 1, encrypt: true}]} | items[0].encrypt is not a parameter
    {items: [{key: k, value: 1}, {key: k, value: 's3cret\\ud800'}]} | surrogate
    {items: [{key: k, value: 1}, {key: 's3cret\\ud800'}]} | surrogate
    """
        .lines()
        .map(line -> line.split(" \\| ", 2))
        .forEach(row -> assertThat(error(row[0])).as(row[0]).contains(row[1]));
    assertThat(error("{items: [" + "{key: k},".repeat(4096) + "{key: k}]}"))
        .contains("at most 4096");
    assertThat(error("{key: k, value: " + "[".repeat(101) + "]".repeat(101) + "}"))
        .contains("100 levels");
    assertThat(server.call("DBSIZE")).isEqualTo(0L);
  }
}

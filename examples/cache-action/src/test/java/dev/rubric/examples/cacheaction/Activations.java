package dev.rubric.examples.cacheaction;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rubric.testing.RedisServer;
import dev.rubric.testing.ServerOptions;
import org.junit.jupiter.api.AutoClose;

/** A cache and a server for each test. JSON is written in Gson's lenient form. */
abstract class Activations {
  static final String API_KEY = "abc";
  static final String PREFIX = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad:";
  static final String PASSWORD = "s3cret";
  static final String AES = "encryption_key: 'AAECAwQFBgcICQoLDA0ODw=='";

  @AutoClose
  final RedisServer server = RedisServer.start(ServerOptions.defaults().password(PASSWORD));

  @AutoClose final Cache cache = new Cache(RedisStore::open);

  static JsonObject json(String text) {
    return JsonParser.parseString(text).getAsJsonObject();
  }

  /** Returns the parameters, with this server's host and auth unless they name others. */
  JsonObject bound(String text) {
    JsonObject parameters = json("{host: '%s', auth: %s}".formatted(server.address(), PASSWORD));
    json(text).entrySet().forEach(each -> parameters.add(each.getKey(), each.getValue()));
    return parameters;
  }

  JsonObject call(String text) {
    return cache.answer(bound(text), API_KEY);
  }

  /** Compares as text, since Gson takes numbers for equal if their doubles are. */
  void expect(String parameters, String result) {
    assertThat(call(parameters).toString()).isEqualTo(json(result).toString());
  }

  String error(String text) {
    JsonObject result = call(text);
    assertThat(result.keySet()).contains("error").doesNotContain("value");
    assertThat(result.toString()).doesNotContain(PASSWORD);
    return result.get("error").getAsString();
  }
}

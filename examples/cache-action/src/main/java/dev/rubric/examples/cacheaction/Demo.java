package dev.rubric.examples.cacheaction;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rubric.examples.DemoServer;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/** The program behind {@code ./run demo cache-action}. It stands in for OpenWhisk. */
public final class Demo {
  private Demo() {}

  public static void main(String[] arguments) throws IOException {
    try (DemoServer server = DemoServer.choose(System.getenv("REDIS_URL"))) {
      run(server, System.out);
    } catch (CacheException e) {
      System.err.println("The demo failed. " + e.getMessage());
      System.exit(1);
    }
  }

  static void run(DemoServer server, PrintStream out) {
    out.println("Using " + server.description() + ".");
    out.println("Keys start with the digest of a random API key, and expire in a minute.");
    String apiKey = UUID.randomUUID().toString();
    try (Cache cache = new Cache(RedisStore::open)) {
      for (String text :
          List.of(
              "{key: greeting, value: hello, context: {request: 1}}",
              "{key: greeting}",
              "{key: greeting, value: {a: 1, b: [true, null], c: {d: '2'}}}",
              "{key: greeting, fields: 'a,c'}",
              "{items: [{key: visits, value: 7}, {key: visits}, {key: nothing}]}",
              "{key: card, value: '4111', encrypt: true}",
              "{key: card, encrypt: true}")) {
        JsonObject parameters = JsonParser.parseString(text).getAsJsonObject();
        out.printf("%n> %s%n", parameters);
        out.println("< " + succeed(cache.answer(bind(parameters, server), apiKey)));
      }
      JsonObject read = bind(JsonParser.parseString("{key: greeting}").getAsJsonObject(), server);
      out.printf(
          "%nAnother tenant reads the greeting:%n< %s%n", cache.answer(read, "other " + apiKey));
      out.printf("%nA caller without an API key:%n< %s%n", cache.answer(read, null));
    }
  }

  /** Adds the parameters that a deployment would bind to the action. */
  private static JsonObject bind(JsonObject parameters, DemoServer server) {
    parameters.addProperty("host", server.uri());
    parameters.addProperty("max_ttl", 60);
    if (parameters.has("encrypt")) {
      parameters.addProperty(
          "encryption_key", Base64.getEncoder().encodeToString("only for a demo!".getBytes(UTF_8)));
    }
    return parameters;
  }

  private static JsonObject succeed(JsonObject result) {
    if (result.has("error")) {
      throw new CacheException(result.get("error").getAsString());
    }
    return result;
  }
}

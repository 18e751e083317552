package dev.rubric.examples.cacheaction;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers activations. It keeps the store of the latest one open for the next, and no other. A
 * container runs one activation at a time, so taking turns costs nothing.
 */
final class Cache implements AutoCloseable {
  private record Open(Store.Address address, Store store) {}

  private final Function<Store.Address, Store> opener;
  private @Nullable Open open;

  Cache(Function<Store.Address, Store> opener) {
    this.opener = opener;
  }

  synchronized JsonObject answer(JsonObject parameters, @Nullable String apiKey) {
    JsonObject result;
    try {
      result = run(tenantPrefix(apiKey), Request.parse(parameters));
    } catch (CacheException | IllegalArgumentException e) {
      // Rubric refuses text that is not Unicode with the latter, before it sends anything.
      result = new JsonObject();
      result.addProperty("error", e.getMessage());
    }
    if (parameters.has("context")) {
      result.add("context", parameters.get("context"));
    }
    return result;
  }

  /** Every prefix has the same length, so no key of one tenant spells a key of another. */
  private static String tenantPrefix(@Nullable String apiKey) {
    if (apiKey == null || apiKey.isBlank()) {
      throw new CacheException(
          "__OW_API_KEY is not set, so tenants cannot be kept apart. Deploy the action with -a provide-api-key true.");
    }
    try {
      return HexFormat.of()
              .formatHex(MessageDigest.getInstance("SHA-256").digest(apiKey.getBytes(UTF_8)))
          + ":";
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256.", e);
    }
  }

  private JsonObject run(String prefix, Request request) {
    List<Store.Operation> operations =
        request.items().stream().map(item -> operation(prefix, item, request)).toList();
    List<Store.Outcome> outcomes = storeAt(request.address()).run(operations);
    JsonArray results = new JsonArray();
    for (int i = 0; i < outcomes.size(); i++) {
      results.add(result(request.items().get(i), outcomes.get(i), request.values()));
    }
    if (!request.many()) {
      return results.get(0).getAsJsonObject();
    }
    JsonObject all = new JsonObject();
    all.add("items", results);
    return all;
  }

  private static Store.Operation operation(String prefix, Request.Item item, Request request) {
    return item.value() == null
        ? new Store.Read(prefix + item.key(), item.fields())
        : new Store.Write(
            prefix + item.key(), request.values().encode(item.value()), request.ttl());
  }

  private static JsonObject result(Request.Item item, Store.Outcome outcome, Values values) {
    JsonObject result = new JsonObject();
    result.addProperty("key", item.key());
    try {
      JsonElement value = outcome.get().map(values::decode).orElse(item.value());
      if (value != null) {
        if (!item.fields().isEmpty() && !value.isJsonObject()) {
          throw new CacheException("The stored value is not an object, so it has no fields.");
        }
        result.add("value", value);
      }
    } catch (CacheException e) {
      result.addProperty("error", e.getMessage());
    }
    return result;
  }

  private Store storeAt(Store.Address address) {
    Open current = open;
    if (current == null || !current.address().equals(address)) {
      // Opened first, so that a bad address does not cost the working connection.
      current = new Open(address, opener.apply(address));
      close();
      open = current;
    }
    return current.store();
  }

  @Override
  public synchronized void close() {
    if (open != null) {
      open.store().close();
      open = null;
    }
  }
}

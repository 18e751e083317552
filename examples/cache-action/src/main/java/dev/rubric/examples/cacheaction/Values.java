package dev.rubric.examples.cacheaction;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.rubric.Codec;
import dev.rubric.EncryptingCodec;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/**
 * Turns JSON values into entries and back. An object is stored field by field, unless it is empty,
 * which no hash can be. Each piece is JSON text, so that 1 and "1" stay apart.
 */
final class Values {
  private final Codec<String> codec;
  private final String unreadable;

  private Values(Codec<String> codec, String unreadable) {
    this.codec = codec;
    this.unreadable = unreadable;
  }

  static Values plain() {
    return new Values(
        Codec.utf8(),
        "The stored value is encrypted or damaged. Pass encrypt and its encryption_key.");
  }

  static Values encrypted(String base64Key) {
    try {
      SecretKey key = new SecretKeySpec(Base64.getDecoder().decode(base64Key.strip()), "AES");
      return new Values(
          EncryptingCodec.of(Codec.utf8(), 1, key),
          "The stored value was not encrypted with this encryption_key, or is damaged.");
    } catch (IllegalArgumentException e) {
      throw new CacheException("encryption_key must be 16, 24 or 32 random bytes in Base64.");
    }
  }

  Store.Entry encode(JsonElement value) {
    if (value instanceof JsonObject object && object.size() > 0) {
      Map<String, byte[]> fields = new LinkedHashMap<>();
      object
          .entrySet()
          .forEach(field -> fields.put(field.getKey(), codec.encode(field.getValue().toString())));
      return new Store.Fields(fields);
    }
    return new Store.Whole(codec.encode(value.toString()));
  }

  JsonElement decode(Store.Entry entry) {
    if (entry instanceof Store.Fields fields) {
      JsonObject object = new JsonObject();
      fields.byName().forEach((name, bytes) -> object.add(name, parse(bytes)));
      return object;
    }
    return parse(((Store.Whole) entry).bytes());
  }

  private JsonElement parse(byte[] bytes) {
    try {
      return JsonParser.parseString(codec.decode(bytes));
    } catch (IllegalArgumentException | JsonParseException e) {
      throw new CacheException(unreadable);
    }
  }
}

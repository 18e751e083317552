package dev.rubric.processor.write;

import com.palantir.javapoet.ClassName;

/** The classes that generated code names. The processor does not have them on its own path. */
final class Support {
  static final ClassName REDIS = ClassName.get("dev.rubric", "Redis");
  static final ClassName REPLY = ClassName.get("dev.rubric", "Reply");
  static final ClassName CALL_QUEUE = ClassName.get("dev.rubric", "CallQueue");
  static final ClassName PENDING = ClassName.get("dev.rubric", "Pending");
  static final ClassName MONO = ClassName.get("reactor.core.publisher", "Mono");
  static final ClassName JSON_CODEC = ClassName.get("dev.rubric", "JsonCodec");
  static final ClassName TYPE_REFERENCE = ClassName.get("tools.jackson.core.type", "TypeReference");
  static final ClassName READ_FROM = ClassName.get("dev.rubric.annotations", "ReadFrom");
  static final ClassName CALLER = support("Caller");
  static final ClassName COMPONENTS = support("Components");
  static final ClassName DECODER = support("Decoder");
  static final ClassName EMBEDDED_FILES = support("EmbeddedFiles");
  static final ClassName LUA_SCRIPT = support("LuaScript");
  static final ClassName OPERATION = support("Operation");
  static final ClassName REQUEST = support("Request");
  static final ClassName ROW = support("Row");
  static final ClassName CODECS = support("Codecs");
  static final ClassName ENCODER = support("Encoder");
  static final ClassName RANGE_ENCODERS = support("RangeEncoders");
  static final ClassName SUBSCRIBER = support("Subscriber");

  private Support() {}

  static ClassName encoders(boolean ofTime) {
    return support(ofTime ? "TimeEncoders" : "Encoders");
  }

  static ClassName decoders(boolean ofTime) {
    return support(ofTime ? "TimeDecoders" : "Decoders");
  }

  private static ClassName support(String name) {
    return ClassName.get("dev.rubric.support", name);
  }
}

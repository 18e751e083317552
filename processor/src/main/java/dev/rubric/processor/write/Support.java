package dev.rubric.processor.write;

/** The classes that generated code names. The processor does not have most on its own path. */
enum Support {
  ARRAYS("java.util", "Arrays"),
  ARRAY_LIST("java.util", "ArrayList"),
  DEPRECATED("java.lang", "Deprecated"),
  ENUM("java.lang", "Enum"),
  LIST("java.util", "List"),
  MAP("java.util", "Map"),
  OBJECT("java.lang", "Object"),
  OBJECTS("java.util", "Objects"),
  OPTIONAL("java.util", "Optional"),
  OVERRIDE("java.lang", "Override"),
  SAFE_VARARGS("java.lang", "SafeVarargs"),
  SET("java.util", "Set"),
  STRING("java.lang", "String"),
  SUPPRESS_WARNINGS("java.lang", "SuppressWarnings"),
  MONO("reactor.core.publisher", "Mono"),
  NULL_UNMARKED("org.jspecify.annotations", "NullUnmarked"),
  TYPE_REFERENCE("tools.jackson.core.type", "TypeReference"),
  CALL_QUEUE("dev.rubric", "CallQueue"),
  JSON_CODEC("dev.rubric", "JsonCodec"),
  PENDING("dev.rubric", "Pending"),
  RANGE_END("dev.rubric", "RangeEnd"),
  REDIS("dev.rubric", "Redis"),
  REPLY("dev.rubric", "Reply"),
  SCORED("dev.rubric", "Scored"),
  READ_FROM("dev.rubric.annotations", "ReadFrom"),
  CALLER("Caller"),
  CODECS("Codecs"),
  COMPONENTS("Components"),
  DECODER("Decoder"),
  DECODERS("Decoders"),
  EMBEDDED_FILES("EmbeddedFiles"),
  ENCODER("Encoder"),
  ENCODERS("Encoders"),
  LUA_SCRIPT("LuaScript"),
  OPERATION("Operation"),
  RANGE_ENCODERS("RangeEncoders"),
  REQUEST("Request"),
  ROW("Row"),
  SUBSCRIBER("Subscriber"),
  TIME_DECODERS("TimeDecoders"),
  TIME_ENCODERS("TimeEncoders");

  final String qualifiedName;

  Support(String packageName, String simpleName) {
    this.qualifiedName = packageName + "." + simpleName;
  }

  Support(String simpleName) {
    this("dev.rubric.support", simpleName);
  }

  static Support encoders(boolean ofTime) {
    return ofTime ? TIME_ENCODERS : ENCODERS;
  }

  static Support decoders(boolean ofTime) {
    return ofTime ? TIME_DECODERS : DECODERS;
  }
}

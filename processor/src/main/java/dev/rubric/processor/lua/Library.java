package dev.rubric.processor.lua;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names that servers give a script, as listed from {@code _G} on Redis and Valkey. */
final class Library {
  private static final Map<String, List<String>> FUNCTIONS =
      Map.of(
          "redis",
          words(
              "call pcall error_reply status_reply sha1hex log setresp set_repl replicate_commands"
                  + " acl_check_cmd breakpoint debug"),
          "cjson",
          words(
              "encode decode new decode_array_with_array_mt decode_invalid_numbers"
                  + " decode_max_depth encode_invalid_numbers encode_keep_buffer encode_max_depth"
                  + " encode_number_precision encode_sparse_array"),
          "cmsgpack",
          words("pack unpack unpack_limit unpack_one"),
          "struct",
          words("pack size unpack"),
          "bit",
          words("arshift band bnot bor bswap bxor lshift rol ror rshift tobit tohex"),
          "string",
          words(
              "byte char dump find format gfind gmatch gsub len lower match rep reverse sub upper"),
          "table",
          words("concat foreach foreachi getn insert maxn remove setn sort"),
          "math",
          words(
              "abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp ldexp log log10 max"
                  + " min mod modf pow rad random randomseed sin sinh sqrt tan tanh"),
          "coroutine",
          words("create resume running status wrap yield"),
          "os",
          words("clock"));

  /** Sorted, so that a suggestion is the same in every build. */
  static final List<String> GLOBALS =
      Stream.concat(
              FUNCTIONS.keySet().stream(),
              words(
                  "KEYS ARGV server _G _VERSION assert collectgarbage error gcinfo getmetatable"
                      + " ipairs load loadstring next pairs pcall rawequal rawget rawset select"
                      + " setmetatable tonumber tostring type unpack xpcall")
                  .stream())
          .sorted()
          .toList();

  /** Globals that old servers have and current ones do not. */
  static final List<String> REMOVED = words("print getfenv setfenv newproxy");

  private Library() {}

  /** Returns the functions of a library, or none for any other name. */
  static List<String> functionsOf(String library) {
    return FUNCTIONS.getOrDefault(library, List.of());
  }

  static List<String> words(String text) {
    return Arrays.stream(text.split(" ")).toList();
  }
}

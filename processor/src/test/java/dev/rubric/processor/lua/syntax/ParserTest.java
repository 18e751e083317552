package dev.rubric.processor.lua.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.internal.command.Script;
import dev.rubric.testing.RedisServer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The judge of what parses is a real server's SCRIPT LOAD. */
class ParserTest {
  private static final String SAMPLE =
      """
      local t , n = { 1 , a = 2 ; [ 'b' ] = { } , } , 0x1F
      local function f ( a , ... ) return a , ... end
      function t . a : m ( ) return self end
      for i = 1 , # t , 2 do if i % 2 == 0 then break elseif not i then n = - n ^ 2 else f "x" end end
      for k , v in pairs ( t ) do t [ k ] , n = v .. [=[s]=] , ( n + 1.5e3 ) * 2 end
      while n > 0 and true or nil do n = n - 1 ; end --[==[ note ]==]
      repeat local z = f { n } until z ~= false -- note
      do t : m ( function ( ) end ) end
      return t
      """;
  private static final List<String> STRAYS =
      List.of(
          "goto", "::", "\n", "'", "\"", "\\", "[[", "]]", "[=", "--", "//", "!=", "é", "e", "");

  private static RedisServer server;

  @BeforeAll
  static void startServer() {
    server = RedisServer.start();
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  private static boolean parses(String lua) {
    try {
      Parser.parse(lua);
      return true;
    } catch (LuaSyntaxException e) {
      return false;
    }
  }

  private static boolean loads(String lua) {
    try {
      server.call("SCRIPT", "LOAD", lua);
      return true;
    } catch (RuntimeException e) {
      assertThat(e).hasStackTraceContaining("Error compiling script");
      return false;
    }
  }

  private static boolean loadsAsSent(String lua) {
    Script script = new Script(List.of(new Script.Source("test.lua", lua)));
    return loads(new String(script.text(), StandardCharsets.UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "local goto = {} goto.goto = 1",
        "return '\\+\\u{1}\\x4\\255\\0011'",
        "return 'a\\\nb'",
        "return [=====[a]====]b]=====]",
        "--[====[a]=====]b]====] return 1",
        "--[ not long\n--[= nor this\nreturn 1;",
        "return 0x1p4, 0XfF, 1., .5, 1E+3, 0xe+1",
        "return\f1\013",
        "return 'é😀' -- é",
        "return ...",
        "while true do break; end",
        "local f; f(\n1); (f)(2)",
        "local f return {f\n(1)}",
        "local f f\n'x' f\n{}"
      })
  void acceptsWhatTheServerAccepts(String lua) {
    assertThat(loadsAsSent(lua)).isTrue();
    assertThat(parses(lua)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          local a¶goto done => 2 => has no 'goto'
          for i = 1, 2 do¶continue¶end => 2 => has no 'continue'
          while true do break¶local x end => 2 => after 'break'
          return 1¶return 2 => 2 => after 'return'
          break => 1 => in no loop
          while true do local f = function() break end end => 1 => in no loop
          local a;; => 1 => Expected a statement
          return '\\300' => 1 => up to 255
          ¶return 'a\\z¶b' => 2 => not closed
          local f f¶(1) => 2 => calls the line above
          local function f() return ... end => 1 => has no '...'
          return 0x1.8 => 1 => found '.8'
          local a=1b=2 => 1 => '1b' is not a number
          return 1..2 => 1 => not a number
          ¶--[[ open¶¶ => 2 => never closed
          if 1 != 2 then end => 1 => ~=
          return 7 // 2 => 1 => math.floor
          return 1 & 2 => 1 => bit.band
          local a; (a) = 1 => 1 => can be assigned
          if true then¶¶local a => 3 => close the 'if' 2 lines up
          return “a” => 1 => U+201C
          ¶#!lua => 2 => very start
          """)
  void explainsWhatTheServerRefuses(String lines, int line, String explanation) {
    String lua = lines.replace('¶', '\n');

    assertThat(loads(lua)).isFalse();
    assertThatThrownBy(() -> Parser.parse(lua))
        .hasMessageContaining(explanation)
        .isInstanceOfSatisfying(
            LuaSyntaxException.class, e -> assertThat(e.line()).isEqualTo(line));
  }

  static Stream<IntFunction<String>> growingScripts() {
    return Stream.of(
        n -> "return " + "(".repeat(n) + "1" + ")".repeat(n),
        n -> "return " + "{".repeat(n) + "}".repeat(n),
        n -> "return " + "not ".repeat(n) + "1",
        n -> "return 'a'" + " .. 'a'".repeat(n),
        n -> "do ".repeat(n) + "end ".repeat(n),
        n -> "return function() ".repeat(n) + "end ".repeat(n),
        n -> "local a ".repeat(n),
        n -> "for i = 1, 2 do ".repeat(n) + "end ".repeat(n),
        n -> "print(1" + ", 1".repeat(n) + ")",
        n -> "local " + names(n) + " return function() return " + names(n) + " end");
  }

  private static String names(int count) {
    return IntStream.range(0, count).mapToObj(i -> "v" + i).collect(joining(", "));
  }

  @ParameterizedTest
  @MethodSource("growingScripts")
  void hasTheLimitsOfTheServer(IntFunction<String> script) {
    int size = 1;
    while (parses(script.apply(size))) {
      size++;
    }

    // Redis 6 spends two more levels on a wrapper of its own.
    int largest = size - (server.version().startsWith("6.") ? 3 : 1);
    assertThat(loadsAsSent(script.apply(largest))).as("size %d", largest).isTrue();
    assertThat(loadsAsSent(script.apply(size))).as("size %d", size).isFalse();
    assertThat(parses(script.apply(50_000))).isFalse();
  }

  @Test
  void agreesWithTheServerOnDamagedScripts() {
    List<String> words = List.of(SAMPLE.split(" "));
    Random random = new Random(1);
    int valid = 0;
    for (int round = 0; round < 2000; round++) {
      List<String> damaged = new ArrayList<>(words);
      int at = random.nextInt(words.size() - 1);
      List<String> from = random.nextBoolean() ? words : STRAYS;
      String other = from.get(random.nextInt(from.size()));
      switch (random.nextInt(4)) {
        case 0 -> damaged.set(at, other);
        case 1 -> damaged.add(at, other);
        case 2 -> damaged.set(at, words.get(at) + other);
        default -> damaged.set(at, words.get(at) + damaged.remove(at + 1));
      }
      String lua = String.join(" ", damaged);
      boolean loads = loadsAsSent(lua);
      assertThat(parses(lua)).as(lua).isEqualTo(loads);
      valid += loads ? 1 : 0;
    }
    assertThat(valid).isBetween(250, 1750);
  }
}

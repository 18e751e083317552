package dev.rubric.processor.lua;

import static dev.rubric.processor.lua.Scripts.check;
import static dev.rubric.processor.lua.Scripts.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.catalog.Target;
import dev.rubric.processor.grammar.CommandChecker;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          return 1 + => error LuaSyntax => Expected an expression
          return KEY[1] => error UndefinedGlobal => Did you mean KEYS?
          return arg[1] => error UndefinedGlobal => ARGV
          local f = function() return f() end => error UndefinedGlobal => before its first use
          do local hidden = 1 end return hidden => error UndefinedGlobal => hidden is not defined
          print(1) => warning UndefinedGlobal => redis.log
          count = 1 return count => error AssignedGlobal => 'local'
          function helper() end => error AssignedGlobal => helper
          function string.split() end => error AssignedGlobal => string.split
          KEYS = {} => error AssignedGlobal => KEYS
          return table.unpack(ARGV) => error UnknownFunction => calls it unpack
          return os.time() => error UnknownFunction => TIME
          return math.round(1) => error UnknownFunction => floor
          redis.cal('PING') => warning UnknownFunction => Did you mean call?
          redis:call('PING') => error UnknownFunction => with a dot
          redis.call('HGETAL', KEYS[1]) => warning UnknownCommand => HGETALL
          redis.call('GET') => error WrongArity => GET
          redis.call() => error WrongArity => command
          server.call('get', KEYS[1], 1) => error WrongArity => GET
          local r = redis local c = r['pcall'] c('GET') => error WrongArity => GET
          pcall(redis.call, 'GET') => error WrongArity => GET
          local name = 'G' .. 'ET' redis.call(name) => error WrongArity => GET
          redis.call('SETEX', KEYS[1], tonumber(ARGV[1])) => error WrongArity => SETEX
          redis.call('HSET', KEYS[1], 'a', 1, 'b') => error BrokenPairs => HSET
          redis.call('SET', KEYS[1], 1, 'NX', 'XX') => error ConflictingOptions => NX
          redis.pcall('SET', KEYS[1], 1, 'NX', 'XX') => warning ConflictingOptions => NX
          redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORE') => error UnknownOption => WITHSCORES
          redis.call('EXPIRE', KEYS[1], 1.5) => error BadLiteral => 1.5
          redis.call('MULTI') => error NotInScript => MULTI
          redis.call('SET', KEYS[1], true) => error ScriptArgument => strings and numbers
          redis.call('SADD', KEYS[1], {1, 2}) => error ScriptArgument => unpack
          redis.call('BLPOP', unpack(KEYS), 1) => warning ScriptArgument => only its first
          redis.call('GET', ARGV[1]) => warning UndeclaredKey => keys
          redis.call('GET', 'config') => warning UndeclaredKey => keys
          local k = KEYS[1] .. ':x' redis.call('DEL', KEYS[1], k) => warning UndeclaredKey => DEL
          redis.call('DEL', unpack(ARGV)) => warning UndeclaredKey => DEL
          return redis.error_reply('NOSCRIPT gone') => warning ReservedErrorCode => NOSCRIPT
          return {err = 'MOVED ' .. ARGV[1]} => warning ReservedErrorCode => MOVED
          error({err = 'READONLY today'}) => error ReservedErrorCode => READONLY
          `#!/usr/bin/lua¶return 1` => error ScriptShebang => #!lua
          `#!lua name=lib¶return 1` => error ScriptShebang => name=lib
          `#!lua flags=no-write¶return 1` => warning ScriptShebang => no-writes
          `#!lua flags=no-writes¶redis.call('DEL', KEYS[1])` => error ScriptShebang => DEL
          `#!lua flags=no-writes¶redis.call('PFCOUNT', KEYS[1])` => error ScriptShebang => PFCOUNT
          """)
  void reportsAMistakeOnceAndSaysWhatToDo(String lua, String expected, String advice) {
    Verdict verdict = check(lua);

    assertThat(summary(verdict)).isEqualTo(expected);
    assertThat(verdict.findings().get(0).message()).contains(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          redis.call('SET', KEYS[1], ARGV[1]) => clean
          redis.call('SET', KEYS[2], ARGV[1]) => error ScriptIndex
          redis.call('SET', KEYS[0], ARGV[1]) => error ScriptIndex
          local ttl = tonumber(ARGV[3]) redis.call('SETEX', KEYS[1], ttl, ARGV[1]) => error ScriptIndex
          return ARGV[1] .. ARGV[3] => error ScriptIndex
          if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('EXPIRE', KEYS[1], ARGV[3]) end => error ScriptIndex
          if ARGV[1] == 'put' then redis.call('SET', KEYS[1], ARGV[3]) end => warning ScriptIndex
          if ARGV[1] == 'get' then return end redis.call('SET', KEYS[1], ARGV[3]) => warning ScriptIndex
          local function put() redis.call('SET', KEYS[1], ARGV[3]) end return ARGV[1] => warning ScriptIndex
          return redis.call('GET', KEYS[1]) == ARGV[3], ARGV[1] => warning ScriptIndex
          if ARGV[3] then redis.call('SETEX', KEYS[1], ARGV[3], ARGV[1]) end => clean
          if #ARGV > 2 then redis.call('SETEX', KEYS[1], ARGV[3], ARGV[1]) end => clean
          if ARGV[3] == nil then return end redis.call('SETEX', KEYS[1], ARGV[3], ARGV[1]) => clean
          redis.call('SETEX', KEYS[1], tonumber(ARGV[3]) or 60, ARGV[1]) => clean
          ARGV[3] = 60 redis.call('SETEX', KEYS[1], ARGV[3], ARGV[1]) => clean
          table.insert(ARGV, 60) redis.call('SETEX', KEYS[1], ARGV[3], ARGV[1]) => clean
          redis.call('SETEX', KEYS[1], ARGV[2], ARGV[1]) => warning ScriptIndex
          if ARGV[2] then redis.call('SETEX', KEYS[1], ARGV[2], ARGV[1]) end => clean
          redis.call('DEL', KEYS[1]) => warning UnreadArgument
          """)
  void comparesIndexesWithOneKeyAndOneOrTwoArguments(String lua, String expected) {
    Signature signature = new Signature(Count.exactly(1), new Count(1, 2), ResultType.VOID);

    assertThat(summary(check(lua, signature))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          redis:6.2 => `#!lua¶return 1` => error ScriptShebang
          redis:7.0 => `#!lua¶return 1` => clean
          redis:8 => server.call('PING') => error UndefinedGlobal
          valkey:8 => server.call('PING') => clean
          redis:6.2 => redis.call('EXPIRETIME', KEYS[1]) => error NotOnServer
          redis:6.2 => if ARGV[1] then redis.call('EXPIRETIME', KEYS[1]) end => warning NotOnServer
          """)
  void heedsTheTargetServer(String target, String lua, String expected) {
    assertThat(summary(check(lua, Scripts.OPEN, Target.parse(target)))).isEqualTo(expected);
  }

  @Test
  void checksJoinedSourcesAsOneAndPointsIntoEach() {
    List<LuaSource> sources =
        List.of(
            new LuaSource("lib.lua", "\uFEFF#!lua\r\nlocal call = redis.call\r\nleak = 1\r\n"),
            new LuaSource("empty.lua", ""),
            new LuaSource("main.lua", "local s = [[\né]]\ncall('GET')"));

    Verdict verdict = new LuaChecker(CommandChecker.standard()).check(sources, Scripts.OPEN);

    assertThat(verdict.findings())
        .extracting(finding -> finding.source() + ":" + finding.line() + " " + finding.tag())
        .containsExactly("lib.lua:3 AssignedGlobal", "main.lua:3 WrongArity");
  }

  static Stream<String> longScripts() {
    return Stream.of(
        "return 1" + " + 1".repeat(50_000),
        "return ARGV[1]" + " or ARGV[1]".repeat(30_000),
        "local t = {} return t" + ".a()".repeat(30_000),
        "if ARGV[1] then " + "elseif ARGV[1] then return 1 ".repeat(20_000) + "end",
        "local s = 'ab' " + "local s = s .. s ".repeat(190) + "return s",
        "local t = {} " + "local t = {t, t} ".repeat(190) + "return t",
        "redis.call('GET', KEYS[1]) ".repeat(10_000) + "return 1");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("longScripts")
  void checksLongChainsWithoutRecursion(String lua) {
    Signature signature = new Signature(Count.exactly(1), Count.atLeast(0), ResultType.ANYTHING);

    assertThat(summary(check(lua, signature))).isEqualTo("clean");
  }

  @Test
  void refusesWhatIsTooDeepOrTooLarge() {
    assertThat(summary(check("return " + "(".repeat(500_000)))).isEqualTo("error LuaSyntax");
    assertThat(summary(check(" ".repeat(2_000_000)))).isEqualTo("error ScriptTooLarge");
  }
}

package dev.rubric.processor.lua;

import static dev.rubric.processor.lua.Scripts.check;
import static dev.rubric.processor.lua.Scripts.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.testing.RedisServer;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What scripts in production do. None of it may fail a build. */
class RealPatternsTest {
  private static final Signature TWO_KEYS =
      new Signature(Count.exactly(2), Count.atLeast(0), ResultType.VOID);

  private static RedisServer server;

  @BeforeAll
  static void startServer() {
    server = RedisServer.start();
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          deprecated commands => redis.call('HMSET', KEYS[1], 'a', 1) redis.call('SETEX', KEYS[2], 9, 'v')
          unpacked arguments => redis.call('HSET', KEYS[1], unpack(ARGV))
          an unpacked key => local words = {KEYS[1], 1, 'm'} redis.call('ZADD', unpack(words))
          an unpacked call => local words = {'GET', KEYS[1]} redis.call(unpack(words))
          varargs => local function add(...) redis.call('SADD', ...) end add(KEYS[1], 'a')
          lower case => redis.call('zrangebyscore', KEYS[1], '-inf', '(' .. ARGV[2], 'limit', 0, 1)
          a computed option => local how = ARGV[1] == 'x' and 'NX' or 'XX' redis.call('ZADD', KEYS[1], how, 1, 'm')
          a computed command => redis.call(ARGV[1] .. 'PUSH', KEYS[1], 1)
          cjson => return cjson.decode(cjson.encode({a = cjson.null})).a == cjson.null
          cmsgpack => return cmsgpack.unpack(cmsgpack.pack(ARGV))
          struct and bit => return struct.unpack('d', struct.pack('d', bit.band(0xFF, 0x0f)))
          a stride => for i = 1, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
          computed key indexes => for i = 1, #KEYS do redis.call('DEL', KEYS[i]) end
          iterated keys => local all = KEYS for _, key in ipairs(all) do redis.call('DEL', key) end
          unpacked keys => redis.call('MGET', unpack(KEYS))
          a channel in KEYS => redis.call('PUBLISH', KEYS[1], 'hello')
          a number in KEYS => return tonumber(KEYS[2])
          changed inputs => table.insert(KEYS, table.remove(ARGV, 1)) redis.call('GET', KEYS[3])
          shadowed inputs => local KEYS = {'a', 'b', 'c'} redis.call('GET', KEYS[3])
          a default => redis.call('GET', KEYS[3] or KEYS[1])
          errors => assert(ARGV[1], 'none') if ARGV[9] then error('odd') return redis.error_reply('FULL now') end
          methods => local Job = {} Job.__index = Job function Job:id() return self end setmetatable({}, Job):id()
          time => redis.replicate_commands() redis.call('SET', KEYS[1], redis.call('TIME')[1])
          both pcalls => pcall(function() redis.pcall('GET', KEYS[1]) end) pcall(redis.call, 'PING')
          an alias => local rcall = redis.call rcall('GET', KEYS[1])
          a shadowed builtin => local type = 'list' local table = {unpack = unpack} table.unpack({type})
          a fallback => local spread = table.unpack or unpack return spread(ARGV)
          the arg table => local function count(...) return arg.n end return count(1)
          old escapes => return '\\+\\u'
          logging => redis.log(redis.LOG_DEBUG, redis.sha1hex('é'))
          """)
  void acceptsWithoutAWarningWhatTheServerRuns(String name, String lua) {
    server.call("FLUSHALL");
    server.call("EVAL", lua, "2", "one", "two", "L", "5");

    assertThat(summary(check(lua, TWO_KEYS))).as(name).isEqualTo("clean");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          server.call('GET', KEYS[1]) => clean
          redis.call('SPUBLISH', KEYS[1], 'hello') => clean
          `#!lua flags=no-writes,allow-stale¶return 1` => clean
          `#!lua flags=allow-key-locking¶return 1` => warning ScriptShebang
          redis.call('JSON.SET', KEYS[1], '$', '{}') => warning UnknownCommand
          redis.call('HGET', KEYS[1] .. ARGV[1], 'state') => warning UndeclaredKey
          """)
  void atMostWarnsOfWhatSomeServersRun(String lua, String expected) {
    assertThat(summary(check(lua, TWO_KEYS))).isEqualTo(expected);
  }

  @Test
  void knowsEveryGlobalAndFunctionOfTheServer() {
    String list =
        """
        local uses = {}
        for name, value in pairs(_G) do
          if name:sub(1, 2) ~= '__' and name:sub(1, 2) ~= 'f_' then
            uses[#uses + 1] = 'return ' .. name
            for member, f in pairs(type(value) == 'table' and name ~= '_G' and value or {}) do
              if type(f) == 'function' then uses[#uses + 1] = name .. '.' .. member .. '(...)' end
            end
          end
        end
        return uses
        """;

    assertThat((List<?>) server.call("EVAL", list, "0"))
        .hasSizeGreaterThan(100)
        .allSatisfy(use -> assertThat(check((String) use).findings()).noneMatch(Finding::isError));
  }
}

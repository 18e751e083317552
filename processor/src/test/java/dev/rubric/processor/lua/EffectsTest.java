package dev.rubric.processor.lua;

import static dev.rubric.processor.lua.Scripts.check;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "return redis.call('GET', KEYS[1])",
        "local r = (server) local get = r['pcall'] return get('hget', KEYS[1], ARGV[1])",
        "return pcall(redis.call, 'HMGET', KEYS[1], unpack(ARGV))",
        "return redis.call('MGET', unpack(KEYS))",
        "for _, key in ipairs(KEYS) do redis.call('SMEMBERS', key) end",
        "for i = 1, #KEYS do redis.call('ZRANGE', KEYS[i], 0, math.floor(ARGV[1])) end",
        "redis.log(redis.LOG_DEBUG, 'redis.call(\"DEL\")') -- redis.call('DEL', KEYS[1])",
        "#!lua flags=no-writes¶return redis.call('GET', KEYS[1])"
      })
  void provesAReadOfDeclaredKeys(String lua) {
    Verdict verdict = check(lua);

    assertThat(verdict.readOnly()).isTrue();
    assertThat(verdict.whyNotCacheable()).isEmpty();
    assertThat(verdict.whyNotIdempotent()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "redis.call('DEL', KEYS[1])",
        "local function never() redis.pcall('DEL', KEYS[1]) end",
        "local r = server local c = r.call c 'FLUSHALL'",
        "redis.call('\\68EL', KEYS[1])",
        "pcall(redis.call, 'DEL', KEYS[1])",
        "pcall(pcall, redis.call, 'DEL', KEYS[1])",
        "xpcall(error, redis.call)",
        "redis.call('PUBLISH', KEYS[1], 1)",
        "redis.call('SPUBLISH', KEYS[1], 1)",
        "redis.call('PFCOUNT', KEYS[1])",
        "redis.call('GETEX', KEYS[1])",
        "redis.call('SORT', KEYS[1], unpack(ARGV))",
        "redis.call('JSON.GET', KEYS[1])",
        "redis.call('XGROUP', ARGV[1], KEYS[1])",
        "redis.call(ARGV[1], KEYS[1])",
        "redis.call(unpack(ARGV))",
        "redis.call('GET' .. ARGV[1], KEYS[1])",
        "local name = 'GET' local function f() redis.call(name, KEYS[1]) end name = 'DEL' f()",
        "local c = type c = redis.call c('DEL', KEYS[1])",
        "local c = redis.call c('DEL', KEYS[1]) c = nil",
        "local c = redis.call or nil c('DEL', KEYS[1])",
        "local t = {redis.call} t[1]('DEL', KEYS[1])",
        "local function run(c) c('DEL', KEYS[1]) end run(redis.call)",
        "local function get() return redis end get().call('DEL', KEYS[1])",
        "local pcall = function(c) c('DEL', KEYS[1]) end pcall(redis.call, 'GET', KEYS[1])",
        "string.gsub('FLUSHALL', '.+', redis.call)",
        "redis[ARGV[1]]('DEL', KEYS[1])",
        "redis.newer_call('DEL', KEYS[1])",
        "for _, f in pairs(redis) do pcall(f, 'DEL', KEYS[1]) end",
        "_G.redis.call('DEL', KEYS[1])",
        "rawget(_G, 'redis').call('DEL', KEYS[1])",
        "getfenv().redis.call('DEL', KEYS[1])",
        "loadstring(ARGV[1])()",
        "local run = load run(ARGV[1])()",
        "setmetatable({}, {__index = redis}).call('DEL', KEYS[1])",
        "#!lua¶return 1",
        "#!lua flags=allow-oom¶return redis.call('GET', KEYS[1])",
        "return ("
      })
  void takesAllElseAsAWrite(String lua) {
    Verdict verdict = check(lua);

    assertThat(verdict.readOnly()).isFalse();
    assertThat(verdict.whyNotCacheable()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          ¶redis.call('TIME') => TIME at test.lua:2
          redis.call('PTTL', KEYS[1]) => PTTL
          redis.call('SRANDMEMBER', KEYS[1]) => SRANDMEMBER
          redis.call('SCAN', 0) => SCAN
          local m = math return m.random() => math.random
          return math[ARGV[1]]() => math
          return os.clock() => os.clock
          redis.call('GET', KEYS[1] .. ':x') => KEYS
          redis.call('MGET', KEYS[1], unpack(ARGV)) => KEYS
          redis.call('ZUNION', unpack(ARGV)) => KEYS
          redis.call('GET', redis.call('GET', KEYS[1])) => KEYS
          KEYS[1] = ARGV[1] redis.call('GET', KEYS[1]) => KEYS
          for _, key in ipairs(KEYS) do key = ARGV[1] redis.call('GET', key) end => KEYS
          local _, t = pairs(KEYS) t[1] = ARGV[1] redis.call('GET', KEYS[1]) => KEYS
          redis.call('SORT_RO', KEYS[1], 'GET', 'other:*') => SORT_RO
          `#!lua flags=no-writes¶redis.call(ARGV[1], KEYS[1])` => command
          `#!lua flags=no-writes¶loadstring(ARGV[1])()` => loadstring
          """)
  void saysWhyAReadCannotBeCached(String lua, String reason) {
    Verdict verdict = check(lua);

    assertThat(verdict.readOnly()).isTrue();
    assertThat(verdict.whyNotCacheable().orElseThrow()).contains(reason);
  }

  @Test
  void doesNotCacheWithoutKeys() {
    Signature keyless = new Signature(Count.exactly(0), Count.exactly(0), ResultType.INTEGER);

    assertThat(check("return 1", keyless).whyNotCacheable()).hasValue("it has no keys");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          redis.call('INCR', KEYS[1]) => INCR at test.lua:1
          if redis.call('INCR', KEYS[1]) == 1 then redis.call('EXPIRE', KEYS[1], 9) end => INCR
          redis.call('SET', KEYS[2], 1) redis.call('RPUSH', KEYS[1], 1) redis.call('LTRIM', KEYS[1], 0, 9) => RPUSH
          return redis.call('SET', KEYS[1], ARGV[1], 'NX') => SET
          """)
  void findsACommandThatAResendWouldChange(String lua, String reason) {
    Signature signature = new Signature(Count.exactly(2), Count.atLeast(0), ResultType.BOOLEAN);

    assertThat(check(lua, signature).whyNotIdempotent().orElseThrow()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "redis.call('SET', KEYS[1], ARGV[1])",
        "return redis.call('SET', KEYS[1], ARGV[1], 'NX')",
        "if redis.call('SADD', KEYS[2], ARGV[1]) == 1 then redis.call('INCR', KEYS[1]) end",
        "if redis.call('SADD', KEYS[2], ARGV[1]) == 0 then return end redis.call('INCR', KEYS[1])",
        "assert(redis.call('SET', KEYS[2], 1, 'NX')) redis.call('INCR', KEYS[1])",
        "redis.call('DEL', KEYS[1]) redis.call('RPUSH', KEYS[1], unpack(ARGV))",
        "redis.call('RPUSH', KEYS[2], 1) redis.call('RENAME', KEYS[2], KEYS[1])",
        "redis.call(ARGV[1], KEYS[1]) redis.call('INCR', KEYS[1])"
      })
  void believesAVoidScriptThatMayGuardOrUndoItsWrite(String lua) {
    assertThat(check(lua).whyNotIdempotent()).isEmpty();
  }
}

package dev.rubric.processor.lua;

import static dev.rubric.processor.lua.Scripts.check;
import static dev.rubric.processor.lua.Scripts.summary;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReturnsTest {
  private static final ResultType OUTCOME = ResultType.oneOf(List.of("ALLOWED", "DENIED"));
  private static final Map<String, ResultType> TYPES =
      Map.of(
          "void",
          ResultType.VOID,
          "boolean",
          ResultType.BOOLEAN,
          "long",
          ResultType.INTEGER,
          "Long",
          ResultType.INTEGER.orNull(),
          "double",
          ResultType.DECIMAL,
          "String",
          ResultType.TEXT.orNull(),
          "Outcome",
          OUTCOME,
          "List",
          ResultType.listOf(ResultType.INTEGER.orNull()),
          "Pair",
          ResultType.tupleOf(List.of(OUTCOME, ResultType.INTEGER)),
          "Reply",
          ResultType.ANYTHING);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          void => return {1.5} => clean
          boolean => if ARGV[1] then return 2 elseif ARGV[2] then return 'true' end return false => clean
          boolean => return redis.status_reply('OK') => clean
          boolean => return 'yes' => error ScriptResult
          boolean => local unused = 1 => warning ScriptResult
          long => local unused = 1 => error ScriptResult
          long => return ARGV[1] and '-12' or true => clean
          long => return {err = 'ERR no'} => clean
          long => local function name() return 'text' end return #name() => clean
          long => return 'OK' => error ScriptResult
          long => return {ok = 'OK'} => error ScriptResult
          long => return {1} => error ScriptResult
          long => return 1, 2 => warning ScriptResult
          long => if ARGV[1] then return nil end return 1 => warning ScriptResult
          Long => if ARGV[1] then return nil end return 1 => clean
          long => return 0.5 => error FractionalResult
          long => local rate = ARGV[1] / 60 return math.min(rate * 2, 9) => warning FractionalResult
          long => return math.floor(ARGV[1] / 60) => clean
          double => return tonumber(redis.call('GET', KEYS[1])) => warning FractionalResult
          double => return tostring(ARGV[1] / 2) => clean
          double => return ARGV[1] and '1.5' or 2 => clean
          double => return 'many' => error ScriptResult
          String => return 7 => clean
          String => return {'a'} => error ScriptResult
          Outcome => return redis.call('GET', KEYS[1]) and 'DENIED' or 'ALLOWED' => clean
          Outcome => return redis.call('GET', KEYS[1]) and 'DENIED' or 'ALOWED' => error ScriptResult
          Outcome => if not redis.call('GET', KEYS[1]) then return 'denied' end return 'ALLOWED' => error ScriptResult
          Outcome => if ARGV[1] == 'count' then return 0 end return 'ALLOWED' => warning ScriptResult
          List => return {1, false, '3', unpack(ARGV)} => clean
          List => return {1, 'two'} => error ScriptResult
          List => return {1, nil, 3} => warning ScriptResult
          List => return {count = 1} => warning ScriptResult
          List => return 'a' .. ARGV[1] => error ScriptResult
          Pair => return {'DENIED', 3} => clean
          Pair => return {unpack(ARGV)} => clean
          Pair => local reply = {'DENIED'} reply[2] = 3 return reply => clean
          Pair => local reply = {'DENIED'} return reply => error ScriptResult
          Pair => return {'DENIED', 2.5} => error FractionalResult
          Reply => if ARGV[1] then return 'Idle' end return {double = 1.5} => clean
          Reply => return {{1.5}} => error FractionalResult
          """)
  void comparesWhatIsReturnedWithTheResultType(String type, String lua, String expected) {
    Signature signature = new Signature(Count.exactly(1), Count.atLeast(0), TYPES.get(type));

    assertThat(summary(check(lua, signature))).isEqualTo(expected);
  }
}

package dev.rubric.processor;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Twelve mistakes that other clients leave to run time, or never notice. */
class TypicalMistakesTest {
  static final Cases MISTAKES =
      new Cases(
          "@RedisRepository",
          """
          @RedisCommand("HGETAL user:<id>") Map<String, String> misspeltCommand(long id);
            => error: [UnknownCommand] HGETAL is no known command. Did you mean HGETALL?

          @RedisCommand("ZRANGE scores 0 9 WITHSCORE") List<Scored<String>> misspeltOption();
            => error: [UnknownOption] ... Did you mean WITHSCORES?

          @RedisCommand("GET cart:<cartid>") String misspeltParameter(long cartId);
            => error: [UnknownPlaceholder] ... Did you mean <cartId>?

          @RedisCommand("SETEX <key> <value>") void missingArgument(String key, long value);
            => error: [WrongArity]

          @RedisCommand("HSET <key> name <name> age") void halfAPair(String key, String name);
            => error: [BrokenPairs]

          @RedisCommand("SET <key> 1 NX XX") void conflictingOptions(String key);
            => error: [ConflictingOptions]

          @RedisCommand("ZADD scores <player> <score>") void swapped(String player, double score);
            => error: [WrongArgumentType]

          @RedisCommand("LRANGE queue 0 -1") String oneValueFromAList();
            => error: [WrongResult] LRANGE gives a list, which does not fit String. Use a List.

          @RedisCommand("GET visits") long primitiveFromNil();
            => error: [MayBeNil] GET gives a string or nil, which does not fit long.

          @Idempotent @RedisCommand("INCR visits") void countsTwiceOnARetry();
            => error: [NotIdempotent] ... would take effect twice

          @RedisCommand("SELECT 1") void switchesEveryonesDatabase();
            => error: [ConnectionState] ... redis://host/2

          @Script(value = "return redis.call('GET', KEY[1])", keys = "k") String typoInLua();
            => error: [UndefinedGlobal] Repo.typoInLua:1: ... KEYS
          """,
          "");

  @TestFactory
  Stream<DynamicTest> eachFailsTheBuild() {
    return MISTAKES.tests();
  }
}

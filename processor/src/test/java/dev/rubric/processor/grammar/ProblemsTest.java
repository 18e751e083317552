package dev.rubric.processor.grammar;

import static dev.rubric.processor.grammar.Words.match;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.processor.catalog.Catalog;
import dev.rubric.processor.catalog.Role;
import dev.rubric.processor.catalog.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems are written as {@code Tag@index}, with {@code ?} after a warning. */
class ProblemsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GTE k | UnknownCommand@0 | Did you mean GET?
          hgetal k | UnknownCommand@0 | Did you mean HGETALL?
          JSON.GET k | UnknownCommand@0 | -Arubric.catalog=FILE
          XGROUP CRAETE k g $ | UnknownSubcommand@1 | Did you mean CREATE?
          OBJECT | UnknownSubcommand@0 | ENCODING, FREQ
          ZRANGE k 0 1 WITHSCORE | UnknownOption@4 | Did you mean WITHSCORES?
          ZADD k NXX 1 m | UnknownOption@2 | Did you mean NX?
          LMOVE a b LEFT UP | UnknownOption@4 | (LEFT
          SET k v <NX/MAYBE> | UnknownOption@3 | MAYBE (a constant of <NX/MAYBE>)
          ZADD k 1 m NX | MisplacedOption@4 | at this place
          ZRANGE k 0 1 LIMIT 0 <int> | MissingOption@4 | only with BYSCORE or BYLEX
          GEOSEARCH k FROMMEMBER m ASC WITHDIST WITHHASH | MissingOption@6 | needs (BYRADIUS
          GET | WrongArity@0 | takes 1 argument, not 0. Usage: GET key
          GET a b | WrongArity@2 | not 2
          SET k v EX | WrongArity@3 | lacks seconds
          ZADD k INCR 1 a 2 b | WrongArity@2 | only one score
          HSET k f v f2 | BrokenPairs@4 | (field value)
          HSET k f <f,v...> | BrokenPairs@3 | does not line up
          MSET <flat...> | BrokenPairs@1 | (key value)
          XREAD STREAMS a b 0 | BrokenPairs@4 | one id for each
          XREAD STREAMS <keys...> $ | BrokenPairs@3 | one id for each
          XREAD STREAMS <key,id...> | BrokenPairs@2 | one id for each
          SET k v NX XX | ConflictingOptions@4 | NX and XX
          SET k v EX 1 [ PX <duration> ] | ConflictingOptions@5 | EX and PX
          ZADD k NX <GT/LT> 1 m | ConflictingOptions@3 | NX
          ZADD k <NX/XX> <GT/LT> 1 m | ConflictingOptions@3? | NX
          SET k v [ NX ] [ XX ] | ConflictingOptions@4? | When all optional clauses are sent
          SET k v EX [ <duration> ] | WrongArity@3? | When the optional clauses are left out
          SINTERCARD 3 a b | WrongCount@1 | how many follow
          ZUNION 1 <keys...> | WrongCount@1 | <#keys>
          ZUNION <#other> <keys...> | WrongCount@1 | <#keys>
          FCALL f <int> a b | WrongCount@2 | Write their number
          INCRBY k 1.5 | BadLiteral@2 | an integer
          EXPIRE k 10s | BadLiteral@2 | a whole number of seconds
          ZRANGEBYLEX k a + | BadLiteral@2 | after [ or (
          LINDEX k item:<int> | BadLiteral@2 | an integer
          <command> k | ValueAsKeyword@0 | Write the name out
          XINFO <what> k | ValueAsKeyword@1 | Write the name out
          SET k v <text> | ValueAsKeyword@3 | pass an enum
          SET k v N<text> | ValueAsKeyword@3 | pass an enum
          SET k v <options...> | ValueAsKeyword@3 | pass an enum
          SET k v [ EX ] <duration> | ValueAsKeyword@4 | pass an enum
          GET <keys...> | MisplacedSpread@1 | takes no list
          SET k v <EX/PX> <duration> | ShiftingArgument@4 | a method for each
          ZADD k <player> <double> | WrongArgumentType@2 | Check the order
          ZADD k <player,double...> | WrongArgumentType@2 | the score of ZADD
          INCRBY k <double> | WrongArgumentType@2 | a fractional number
          EXPIRE k <instant> | WrongArgumentType@2 | Pass a Duration
          PEXPIREAT k <duration> | WrongArgumentType@2 | Pass an Instant
          ZADD k <instant> m | MissingUnit@2 | <instant:ms>
          ZCOUNT k (<instant> +inf | MissingUnit@2 | <instant:s>
          INCRBY k <duration> | MissingUnit@2 | no fixed unit
          EXPIRE k <duration:ms> | WrongUnit@2 | is in seconds
          CONFIG SET a b c | BrokenPairs@4? | (parameter value)
          XPENDING k g - + 9 c IDLE | MisplacedOption@7? | may ignore
          """)
  void mistakesAreNamedAndPlaced(String command, String expected, String advice) {
    Match match = match(command);
    assertThat(summary(match)).isEqualTo(expected);
    assertThat(match.problems().get(0).message()).contains(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          redis:7.0 | HEXPIRE k 1 FIELDS 1 f | NotOnServer@0
          redis:7.4 | HEXPIRE k 1 FIELDS 1 f |
          valkey:8 | HEXPIRE k 1 FIELDS 1 f | NotOnServer@0
          Redis : 6.2 | EXPIRE k 1 [ NX ] | NotOnServer@3
          redis:6.2 | SET k v NX GET | NotOnServer@3
          redis:6.2 | GEODIST k a b <M/KM> | NotOnServer@4
          redis:6.2 | GEODIST k a b km |
          redis:6.0 | LPOS k e |
          redis:7.0 | ZRANK k m WITHSCORE | NotOnServer@3
          valkey:8 | SET k v IFEQ old | NotOnServer@3
          valkey:8.1 | SET k v IFEQ old |
          valkey | SET k v IFNE old | NotOnServer@3
          valkey:9.1 | DELEX k | NotOnServer@0
          redis | ZSCAN k 0 NOSCORES | NotOnServer@3
          redis:7.4 | VCARD k | NotOnServer@0
          """)
  void aTargetRejectsWhatItLacks(String target, String command, String expected) {
    CommandChecker checker = new CommandChecker(Catalog.bundled(), Target.parse(target));
    assertThat(summary(checker.match(Words.of(command)))).isEqualTo(expected);
    assertThat(match(command).problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <command> <k> |
          ... |
          XINFO <what> k |
          SET <k> <v> <option> <ttl> |
          ZADD <k> <flag> <score> <m> |
          ZADD <k> <flag> CH 1 <m> |
          ZRANGE <k> (1 +inf <by> |
          ZUNION <n> <a> <b> |
          EXPIRE <k> <text> |
          HSET <k> <f> ... |
          GET ... |
          BLPOP a ... |
          XADD <k> MAXLEN <n> ... |
          XREAD STREAMS ... |
          GET a b ... | WrongArity@2
          HSET <k> <f> <v> <f2> | BrokenPairs@4
          ZADD <k> <score> | WrongArity@0
          SET <k> <v> NX XX ... | ConflictingOptions@4
          SET <k> <v> EXX ... | UnknownOption@3
          INCRBY <k> 1.5 | BadLiteral@2
          """)
  void aScriptIsFaultedOnlyForWhatItsLiteralsProve(String command, String expected) {
    Match match = CommandChecker.standard().matchInScript(Words.of(command));
    assertThat(summary(match)).isEqualTo(expected);
  }

  /** Trying every combination would take 2^80 steps. */
  @Test
  void manyClausesAndEnumsAreCheckedInFewForms() {
    Match match = match("BITFIELD k" + " [ OVERFLOW <WRAP/SAT> SET u8 0 <int> ]".repeat(40));
    assertThat(match.problems()).isEmpty();
    assertThat(match.forms()).hasSizeLessThan(200);
  }

  @Test
  void anyWordsGiveAMatchAndNoValueBecomesAKeyword() {
    Random random = new Random(1);
    List<String> parts =
        List.of(
            "k",
            "0",
            "2",
            "''",
            "<text>",
            "<int>",
            "<duration>",
            "<NX/XX>",
            "p<text>",
            "...",
            "<a...>",
            "<a,b...>",
            "<#a>",
            "[ <text> ]",
            "[ COUNT <int> ]",
            "9999999999");
    CommandChecker checker = CommandChecker.standard();
    for (String name : checker.catalog().names()) {
      List<String> choices = new ArrayList<>(parts);
      checker.catalog().find(name).get(0).syntax().keywords().forEach(choices::add);
      for (int i = 0; i < 30; i++) {
        StringBuilder text = new StringBuilder(name);
        random
            .ints(random.nextInt(8), 0, choices.size())
            .forEach(n -> text.append(" " + choices.get(n)));
        List<Word> words = Words.of(text.toString());
        Match match = i % 3 == 0 ? checker.matchInScript(words) : checker.match(words);
        assertThat(match.problems()).as("%s", text).allMatch(p -> p.word() < match.words().size());
        for (int index = 0; index < match.words().size(); index++) {
          if (match.role(index) == Role.KEYWORD) {
            assertThat(Token.of(index, match.words().get(index)).text()).as("%s", text).isNotNull();
          }
        }
      }
    }
  }

  @Test
  void suggestsOnlyWhatIsNear() {
    List<String> names = List.of("cartId", "count", "id");
    assertThat(Spelling.closest("cartid", names)).contains("cartId");
    assertThat(Spelling.closest("conut", names)).contains("count");
    assertThat(Spelling.closest("x", names)).isEmpty();
    assertThat(Spelling.didYouMean("player", names)).isEmpty();
  }

  private static String summary(Match match) {
    return match.problems().isEmpty()
        ? null
        : match.problems().stream()
            .map(problem -> problem.tag() + "@" + problem.word() + (problem.certain() ? "" : "?"))
            .collect(joining(" "));
  }
}

package dev.rubric.processor.grammar;

import static dev.rubric.processor.grammar.Words.match;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RolesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          get user:<id> | key
          SET <k> <v> PX <duration> nx | key value keyword expiry_ms keyword
          SET <k> <v> [ EXAT <instant> ] [ NX ] | key value keyword expiry_at_s keyword
          SET <k> <v> <NX/XX> | key value keyword
          SET NX NX NX | key value keyword
          EXPIRE <k> <duration> XX GT | key expiry_s keyword keyword
          RESTORE <k> <instant> <bytes> ABSTTL | key expiry_at_ms value keyword
          MSET <k,v...> | key+value
          MSETEX <#k,v> <k,v...> EX <duration> | count key+value keyword expiry_s
          DEL a <keys...> b | key key key
          HSET <k> <f,v...> at <instant> | key compared+value compared value
          HSET <k> <flat...> | key unknown
          HEXPIRE <k> <duration> FIELDS <#f> <f...> | key expiry_s keyword count compared
          ZADD <k> XX LT CH <double,m...> | key keyword keyword keyword score+compared
          ZADD <k> <instant:ms> <m> | key score compared
          ZRANGE <k> 0 <int> REV WITHSCORES | key integer integer keyword keyword
          ZRANGE <k> (<double> +inf LIMIT 0 <int> BYSCORE | key score_bound score_bound keyword integer integer keyword
          ZRANGE <k> [<int> <max> BYLEX | key lex_bound lex_bound keyword
          ZUNION <#k> <k...> WEIGHTS <double...> AGGREGATE <MIN/MAX> | count key keyword double keyword keyword
          ZUNION 2 a WITHSCORES | count key key
          FCALL f 1 <k> <arg> <args...> | value count key value value
          FCALL f 0 | value count
          BLPOP <keys...> <duration> | key block_s
          BLMPOP 0.5 2 a b <LEFT/RIGHT> | block_s count key key keyword
          LREM <k> 0 <element> | key integer compared
          SCAN <cursor> MATCH user:<p>* | cursor keyword pattern
          SORT <k> BY w_* GET # GET <p>*->f STORE <d> | key keyword key_pattern keyword key_pattern keyword key_pattern keyword key
          SPUBLISH <c> <m> | shard_channel value
          XADD <k> MAXLEN ~ <int> * <f,v...> | key keyword keyword integer keyword compared+value
          XADD <k> * limit 5 | key keyword compared value
          XREAD BLOCK <duration> STREAMS <keys...> <ids...> | keyword block_ms keyword key stream_id
          XREADGROUP COUNT 1 GROUP STREAMS c STREAMS a b > > | keyword integer keyword compared compared keyword key key stream_id stream_id
          XCLAIM <k> g c <duration> <ids...> JUSTID | key compared compared duration_ms stream_id keyword
          xgroup create <k> <g> $ MKSTREAM | command key compared keyword keyword
          GEOSEARCH <k> BYRADIUS <double> <M/KM> FROMMEMBER <m> | key keyword double keyword keyword compared
          MIGRATE h 1 '' 0 5 KEYS <keys...> | value value keyword integer duration_ms keyword key
          """)
  void validFormsGetTheirRoles(String command, String roles) {
    assertThat(match(command).problems()).isEmpty();
    assertThat(roles(command)).isEqualTo(roles);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SET <k> <v> NXX PX <duration> | key value keyword keyword expiry_ms
          SET <k> <v> BOGUS PX <duration> | key value unknown keyword expiry_ms
          ZADD <k> CHH <double> <m> | key keyword score compared
          HSET <k> f v f2 | key compared value compared
          GET <k> <extra> | key unknown
          NOPE <k,v...> | unknown+unknown
          """)
  void brokenFormsKeepWhatRolesTheyCan(String command, String roles) {
    assertThat(match(command).problems()).hasSize(1);
    assertThat(roles(command)).isEqualTo(roles);
  }

  @Test
  void blockingDependsOnTheForm() {
    assertThat(match("BRPOP k 0").blocking()).isTrue();
    assertThat(match("WAIT 1 0").blocking()).isTrue();
    assertThat(match("XREAD [ BLOCK <duration> ] STREAMS k $").blocking()).isTrue();
    assertThat(match("XREAD STREAMS BLOCK 0").blocking()).isFalse();
    assertThat(match("RPOP k").blocking()).isFalse();
  }

  @Test
  void readOnlyMeansThatAReplicaRunsIt() {
    assertThat(match("XINFO STREAM k").readOnly()).isTrue();
    assertThat(match("PING").readOnly()).isTrue();
    assertThat(match("SORT k").readOnly()).isFalse();
    assertThat(match("PUBLISH c m").readOnly()).isFalse();
    assertThat(match("NOPE").readOnly()).isFalse();
  }

  @Test
  void textThatCouldSpellAKeywordIsNamed() {
    assertThat(match("XADD k <id> f v").reservedWords(2)).contains("MAXLEN", "NOMKSTREAM");
    assertThat(match("XCLAIM k g c 0 <ids...>").reservedWords(5)).contains("FORCE", "JUSTID");
    assertThat(match("ZADD k <double> <m>").reservedWords(2)).isEmpty();
    assertThat(match("SET <k> <v> NX").reservedWords(2)).isEmpty();
  }

  private static String roles(String command) {
    Match match = match(command);
    return IntStream.range(1, match.words().size())
        .mapToObj(i -> match.roles(i).stream().map(Enum::name).collect(joining("+")))
        .collect(joining(" "))
        .toLowerCase(Locale.ROOT);
  }
}

package dev.rubric;

import static dev.rubric.Configured.byUri;
import static dev.rubric.Configured.offline;
import static dev.rubric.Configured.servers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rubric.internal.config.Settings;
import java.net.URLEncoder;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UriTest {
  private static final List<String> PASSWORD_PIECES =
      List.of(
          "zq", "zq", "zq", "7171", "@", "/", "?", "#", ":", ",", "%", "&", "=", "+", " ", "[", "]",
          "é", "%41");
  private static final List<String> PASSWORD_PLACES =
      List.of(
          "redis://u:PW@h:1/2?retries=1",
          "redis://PW@h",
          "redis://:PW@a,b",
          "redis-sentinel://u:PW@s/0#m",
          "unix://:PW@/r.sock",
          "unix://PW@/r.sock",
          "redis://h?password=PW&retries=1",
          "redis-sentinel://s?sentinelPassword=PW#m");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      redis://h | h:6379 | 0 | false
      REDISS://my_host.internal:1/ | my_host.internal:1 | 0 | true
      valkey://a,b:2, 10.0.0.1/15 | a:6379 b:2 10.0.0.1:6379 | 15 | false
      valkeys://[::1],[fd00::2]:7000/1/ | [::1]:6379 [fd00::2]:7000 | 1 | true
      redis://[fe80::1%25eth0]:1 | [fe80::1%eth0]:1 | 0 | false
      unix://:p@/run/my%20redis.sock?database=4 | /run/my redis.sock | 4 | false
      """)
  void readsServers(String uri, String servers, int database, boolean tls) {
    Settings settings = byUri(uri);
    assertThat(String.join(" ", servers(settings))).isEqualTo(servers);
    assertThat(settings.access().database()).isEqualTo(database);
    assertThat(settings.access().tls() != null).isEqualTo(tls);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      u:p | u | p
      :p | | p
      p | | p
      u: | u | ''
      a%3Ab:%2F%3F%23%25%C3%A9%20 | a:b | '/?#%é '
      me@example.org:a@b:c,d+e= | me@example.org | a@b:c,d+e=
      """)
  void readsCredentials(String text, String user, String password) {
    assertThat(byUri("redis://" + text + "@h").access().credentials().get())
        .isEqualTo(new Credentials(user, password));
  }

  @Test
  void toleratesCaseAndSpaces() {
    assertThat(
            byUri(
                "\uFEFF Redis://:@h?TIMEOUT = 250 MS&read_from=Nearest&max-queued-bytes=2kb&Lazy=YES& \r\n"))
        .isEqualTo(byUri("redis://h?timeout=0.25s&readFrom=nearest&maxQueuedBytes=2000&lazy=true"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      localhost:6379 | starts with redis://
      "redis://h" | quotation marks
      redis://h:0 | port
      redis://h:65536 | port
      redis://::1 | in brackets
      redis://[::g] | not an IPv6
      redis://a,,b | A host is
      redis://a=boss | primary or replica
      redis://a=primary,a=replica | both primary and replica
      redis://h/-1 | database must be
      redis://h/1?database=2 | database twice
      redis://h?timout=1s | "timout". Did you mean timeout?
      redis://h?db=1 | The names are user, password, database
      redis://h?sslContext=x | unknown parameter
      redis://h?lazy | needs =
      redis://h?timeout=5 | with its unit
      redis://h?timeout=999999999999d | timeout must be
      redis://h?retries=4294967297 | retries must be
      redis://h?maxQueuedBytes=1XB | such as 64MiB
      redis://h#m | Only a sentinel URI
      redis://:a/b@h | %2F
      redis://:100%@h | %25
      redis://:%ff@h | UTF-8
      redis-sentinel://h#m?timeout=1s | comes last
      unix://run/r.sock | three slashes
      unix:///r.sock&password=x | runs into a password
      rediss://h?tlsKey=k.pem;tlsKeyPassword=x | runs into a password
      unix:// | absolute path
      """)
  void saysWhatIsWrong(String uri, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> offline().uri(uri))
        .withMessageContaining(message);
  }

  @Test
  void refusesAHugeUri() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> offline().uri("redis://" + "a,".repeat(40_000)))
        .withMessageContaining("at most");
  }

  @Test
  void anyEncodedPasswordReadsBack() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      String password = text(random, PASSWORD_PIECES);
      String encoded = URLEncoder.encode(password, UTF_8).replace("+", "%20");
      for (String uri : List.of("redis://" + encoded + "@h", "redis://h?password=" + encoded)) {
        assertThat(byUri(uri).access().credentials().get().password()).isEqualTo(password);
      }
    }
  }

  @Test
  void noPieceOfAnUnescapedPasswordIsEverShown() {
    Random random = new Random(2);
    for (int i = 0; i < 1_000; i++) {
      String password = text(random, PASSWORD_PIECES);
      for (String place : PASSWORD_PLACES) {
        String uri = place.replace("PW", password);
        assertThat(shown(uri)).as(uri).doesNotContain("zq", "7171,", ":7171", " 7171", "é");
      }
    }
  }

  @Test
  void anyTextGivesSettingsOrACleanError() {
    List<String> pieces =
        List.of(
            "h",
            "1",
            "99999999999999999999",
            ":",
            "[",
            "]",
            "::1",
            ",",
            "/",
            "?",
            "#",
            "@",
            "%",
            "%0",
            "%00",
            "=",
            "&",
            ".",
            "-",
            " ",
            "\n",
            "\0",
            "\ud800",
            "٣",
            "?timeout=",
            "?subnets=",
            "0 10.0.0.0",
            "?maxQueuedBytes=",
            "ms",
            "?sentinels=",
            "?tlsCa=",
            "=replica");
    Random random = new Random(3);
    int accepted = 0;
    for (int i = 0; i < 2_000; i++) {
      for (String start : List.of("redis://", "redis://h", "redis-sentinel://h", "unix:///")) {
        accepted += shown(start + text(random, pieces)).startsWith("Settings[") ? 1 : 0;
      }
    }
    assertThat(accepted).isBetween(200, 7_800);
  }

  /** All that a log could get: the settings' text, or the message of a deliberate error. */
  private static String shown(String uri) {
    try {
      return byUri(uri).toString();
    } catch (IllegalArgumentException | IllegalStateException e) {
      assertThat(e)
          .as(uri)
          .hasNoCause()
          .hasMessageEndingWith(e.getMessage().contains("Did you") ? "?" : ".");
      assertThat(e.getStackTrace()[0].getClassName())
          .as(uri)
          .startsWith("dev.rubric.internal.config");
      return e.getMessage();
    }
  }

  private static String text(Random random, List<String> pieces) {
    StringBuilder text = new StringBuilder();
    for (int n = 1 + random.nextInt(7); n > 0; n--) {
      text.append(pieces.get(random.nextInt(pieces.size())));
    }
    return text.toString();
  }
}

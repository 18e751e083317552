package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.ReplyMappingException;
import dev.rubric.annotations.Bound;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TemplatesTest extends UnderBothProtocols {
  record Page(String cursor, Set<String> keys) {}

  @RedisRepository
  interface Strings {
    @Bound
    String tenant();

    @RedisCommand("SET <tenant>:<key> <value> [ NX <ifAbsent?> ] [ PX <ttl> ]")
    boolean set(String key, String value, boolean ifAbsent, Duration ttl);

    @RedisCommand("GET <tenant>:<key>")
    String get(String key);

    @RedisCommand("GET <tenant>:<key>")
    CompletableFuture<Optional<String>> getLater(String key);

    @RedisCommand("GET <tenant>:<key>")
    CompletionStage<Long> number(String key);

    @RedisCommand("PTTL <tenant>:<key>")
    Optional<Duration> ttl(String key);

    @RedisCommand("EXPIRE <tenant>:<key> <ttl>")
    boolean expire(String key, Duration ttl);

    @RedisCommand("EXPIRE <tenant>:<key> <seconds>")
    boolean expire(String key, long seconds);

    @RedisCommand("PEXPIREAT <tenant>:<key> <at>")
    boolean expire(String key, Instant at);

    @RedisCommand("SCAN 0 MATCH <tenant>:<prefix>* COUNT 1000")
    Page startingWith(String prefix);

    @RedisCommand("KEYS <pattern>")
    Set<String> matching(String pattern);

    @RedisCommand("SET quoted 'it''s <<<word>> here'")
    void quote(String word);

    @RedisCommand("XADD log <id> f v")
    String log(String id);

    @RedisCommand("BLPOP <queue> <wait>")
    List<String> take(String queue, Duration wait);
  }

  private Strings strings;

  @BeforeEach
  void create() {
    strings = new TemplatesTest_StringsImpl(redis, "acme");
  }

  @Test
  void aValueStaysOneArgument() {
    String value = "v NX\r\nEX 1 '<key>' 😀";
    assertThat(strings.set("a b", value, false, null)).isTrue();
    assertThat(server.call("GET", "acme:a b")).isEqualTo(value);
    assertThat(strings.get("a b")).isEqualTo(value);
    assertThat(strings.get("other")).isNull();
    strings.quote("x y");
    assertThat(server.call("GET", "quoted")).isEqualTo("it's <x y> here");
  }

  @Test
  void aValueNeverBecomesAnOption() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> strings.log("nomkstream"))
        .withMessageStartingWith("Strings.log: id spells an option");
    assertThat(strings.log("5-1")).isEqualTo("5-1");
  }

  @Test
  void clausesAreSentOnlyWhenPresent() {
    assertThat(strings.ttl("k")).isEmpty();
    assertThat(strings.set("k", "1", true, null)).isTrue();
    assertThat(strings.ttl("k")).isEmpty();
    assertThat(strings.set("k", "2", true, null)).isFalse();
    assertThat(strings.set("k", "3", false, Duration.ofHours(1))).isTrue();
    assertThat(strings.ttl("k").orElseThrow())
        .isBetween(Duration.ofMinutes(59), Duration.ofHours(1));
  }

  @Test
  void unitsFollowTheCommand() {
    strings.set("k", "v", false, null);
    strings.expire("k", Duration.ofHours(2));
    assertThat(strings.ttl("k").orElseThrow())
        .isBetween(Duration.ofMinutes(119), Duration.ofHours(2));
    strings.expire("k", Instant.now().plus(Duration.ofHours(3)));
    assertThat(strings.ttl("k").orElseThrow())
        .isBetween(Duration.ofMinutes(179), Duration.ofHours(3));
  }

  @Test
  void noExpiryOrBlockTimeIsZeroOrLess() {
    strings.set("k", "v", false, null);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> strings.expire("k", Duration.ZERO))
        .withMessageStartingWith("Strings.expire: ttl must be above zero");
    assertThatIllegalArgumentException().isThrownBy(() -> strings.expire("k", -1));
    assertThatIllegalArgumentException().isThrownBy(() -> strings.take("q", Duration.ZERO));
    assertThat(strings.get("k")).isEqualTo("v");
    assertThat(strings.take("q", Duration.ofNanos(1))).isEmpty();
  }

  @Test
  void nullIsRefusedByName() {
    assertThatNullPointerException()
        .isThrownBy(() -> strings.set("k", null, false, null))
        .withMessage("Strings.set: value is null.");
    assertThatNullPointerException()
        .isThrownBy(() -> new TemplatesTest_StringsImpl(redis, null))
        .withMessage("tenant");
    assertThat(server.call("DBSIZE")).isEqualTo(0L);
  }

  @Test
  void onlyPartOfAPatternIsEscaped() {
    List<String> names = List.of("a*", "ab", "a?", "[ab]", "a\\", "a-^");
    names.forEach(name -> strings.set(name, "v", false, null));
    for (String name : names) {
      assertThat(strings.startingWith(name)).isEqualTo(new Page("0", Set.of("acme:" + name)));
    }
    assertThat(strings.matching("acme:a?")).hasSize(4);
  }

  @Test
  void futuresCarryResultsAndMismatches() {
    strings.set("k", "secret", false, null);
    assertThat(strings.getLater("k").join()).contains("secret");
    assertThat(strings.getLater("none").join()).isEmpty();
    assertThatThrownBy(strings.number("k").toCompletableFuture()::join)
        .cause()
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("Strings.number")
        .hasMessageNotContaining("secret");
  }
}

package dev.rubric.integration.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.entry;

import dev.rubric.Scored;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpreadsTest extends UnderBothProtocols {
  record Rank(String member, long points) {}

  record Page(String cursor, List<Rank> ranks) {}

  record Reading(double celsius) {}

  record Entry(String id, Reading reading) {}

  @RedisRepository
  interface Many {
    @RedisCommand("MSET task:<tasks...>")
    void put(Map<Long, String> tasks);

    @RedisCommand("MGET task:<ids...>")
    List<String> get(long... ids);

    @RedisCommand("DEL task:<ids...>")
    CompletableFuture<Long> delete(Collection<Long> ids);

    @RedisCommand("DEL task:0 task:<ids...>")
    long deleteWithFirst(List<Long> ids);

    @RedisCommand("RPUSH list <values...>")
    long push(List<String> values);

    @RedisCommand("ZADD <key> <members...>")
    long add(String key, List<Scored<String>> members);

    @RedisCommand("ZUNION <#keys> <keys...> [ WEIGHTS <weights...> ] WITHSCORES")
    List<Scored<String>> union(Set<String> keys, double... weights);

    @RedisCommand("ZRANGE z 0 -1 WITHSCORES")
    Map<String, Double> scores();

    @RedisCommand("ZRANGE z 0 -1 WITHSCORES")
    List<Rank> ranks();

    @RedisCommand("ZRANGE z 0 -1 WITHSCORES")
    List<String> flat();

    @RedisCommand("ZMSCORE z <members...>")
    Map<String, Double> scoresOf(String... members);

    @RedisCommand("ZSCORE z <member>")
    OptionalDouble score(String member);

    @RedisCommand("ZPOPMIN z")
    Optional<Scored<String>> pop();

    @RedisCommand("ZPOPMIN z 1")
    Rank popRank();

    @RedisCommand("XADD feed <id> <reading...>")
    String record(String id, Reading reading);

    @RedisCommand("XREAD STREAMS feed 0")
    Map<String, List<Entry>> read();

    @RedisCommand("XRANGE feed - +")
    Map<String, Reading> byId();

    @RedisCommand("ZSCAN z 0")
    Page scan();
  }

  private static final List<Scored<String>> MEMBERS =
      List.of(new Scored<>("NX", 1), new Scored<>("b", 2));

  private Many many;

  @BeforeEach
  void create() {
    many = new SpreadsTest_ManyImpl(redis);
  }

  @Test
  void keysAreMadeForEachElementAndNilsKeepTheirPlace() {
    many.put(Map.of(1L, "one", 3L, "three"));
    assertThat(many.get(3, 2, 1)).containsExactly("three", null, "one");
    assertThat(many.delete(Set.of(1L, 2L)).join()).isEqualTo(1);
    assertThatNullPointerException()
        .isThrownBy(() -> many.deleteWithFirst(Arrays.asList(3L, null)))
        .withMessage("Many.deleteWithFirst: an element of ids is null.");
    assertThat(many.get(3)).containsExactly("three");
  }

  @Test
  void anEmptySpreadMakesNoRoundTrip() {
    server.call("CONFIG", "RESETSTAT");
    many.put(Map.of());
    assertThat(many.get()).isEmpty();
    assertThat(many.delete(List.of()).join()).isZero();
    assertThat(many.add("z", List.of())).isZero();
    assertThat(many.scoresOf()).isEmpty();
    assertThat(many.union(Set.of())).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> many.push(List.of()))
        .withMessage("Many.push: values is empty.");
    assertThat((String) server.call("INFO", "commandstats"))
        .doesNotContainPattern("mset|mget|del|cmdstat_z|push");
  }

  @Test
  void aCommandThatIsWholeWithoutItsSpreadIsSent() {
    many.put(Map.of(0L, "zero"));
    assertThat(many.deleteWithFirst(List.of())).isEqualTo(1);
  }

  @Test
  void pairsReadTheSameInEveryShape() {
    assertThat(many.add("z", MEMBERS)).isEqualTo(2);
    assertThat(many.union(Set.of("z", "none"))).isEqualTo(MEMBERS);
    assertThat(many.union(Set.of("z"), 0.5))
        .containsExactly(new Scored<>("NX", 0.5), new Scored<>("b", 1));
    assertThat(many.scores()).containsExactly(entry("NX", 1.0), entry("b", 2.0));
    assertThat(many.ranks()).containsExactly(new Rank("NX", 1), new Rank("b", 2));
    assertThat(many.scan()).isEqualTo(new Page("0", many.ranks()));
    assertThat(many.flat()).containsExactly("NX", "1", "b", "2");
    assertThat(many.scoresOf("none", "b")).containsExactly(entry("b", 2.0));
    assertThat(many.pop()).contains(MEMBERS.get(0));
    assertThat(many.popRank()).isEqualTo(new Rank("b", 2));
    assertThat(many.pop()).isEmpty();
    assertThat(many.popRank()).isNull();
  }

  @Test
  void scoresComeBackExactly() {
    for (double score : new double[] {0.1, 1e21, 1.5e-7, 0.1 + 0.2, Double.NEGATIVE_INFINITY}) {
      many.add("z", List.of(new Scored<>("m", score)));
      assertThat(many.score("m")).hasValue(score);
    }
    assertThat(many.score("none")).isEmpty();
  }

  @Test
  void aRecordInAStreamEntryIsReadByName() {
    assertThat(many.read()).isEmpty();
    many.record("1-1", new Reading(20.5));
    assertThat(many.byId()).containsExactly(entry("1-1", new Reading(20.5)));
    assertThat(many.read())
        .containsExactly(entry("feed", List.of(new Entry("1-1", new Reading(20.5)))));
  }

  @Test
  void takesAndGivesAHundredThousandElements() {
    List<Scored<String>> members =
        LongStream.range(0, 100_000).mapToObj(i -> new Scored<>("m" + i, i / 4.0)).toList();
    assertThat(many.add("z", members)).isEqualTo(100_000);
    assertThat(many.union(Set.of("z"))).isEqualTo(members);
  }
}

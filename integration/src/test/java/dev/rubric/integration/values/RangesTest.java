package dev.rubric.integration.values;

import static dev.rubric.RangeEnd.exclusive;
import static dev.rubric.RangeEnd.inclusive;
import static dev.rubric.RangeEnd.unbounded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rubric.RangeEnd;
import dev.rubric.StreamEntry;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RangesTest extends UnderBothProtocols {
  @RedisRepository
  interface Ranges {
    @RedisCommand("ZRANGE z <min> <max> BYSCORE")
    List<String> byScore(RangeEnd<Double> min, RangeEnd<Double> max);

    @RedisCommand("ZRANGE z <max:s> <min:s> BYSCORE REV")
    List<String> newestFirst(RangeEnd<Instant> max, RangeEnd<Instant> min);

    @RedisCommand("ZREVRANGEBYSCORE z 2 <min>")
    List<String> downTo(RangeEnd<Long> min);

    @RedisCommand("ZRANGE z <min> <max> BYLEX")
    List<String> byName(RangeEnd<String> min, RangeEnd<String> max);

    @RedisCommand("XRANGE s <from> <to>")
    List<StreamEntry<Map<String, String>>> between(RangeEnd<Instant> from, RangeEnd<Instant> to);

    @RedisCommand("XREVRANGE s <newest> <oldest>")
    List<StreamEntry<Map<String, String>>> backwards(
        RangeEnd<String> newest, RangeEnd<String> oldest);
  }

  private Ranges ranges;

  @BeforeEach
  void create() {
    ranges = new RangesTest_RangesImpl(redis);
  }

  @Test
  void scores() {
    server.call("ZADD", "z", "-1", "a", "2", "b", "3", "c");
    assertThat(ranges.byScore(unbounded(), unbounded())).containsExactly("a", "b", "c");
    assertThat(ranges.byScore(exclusive(-1.0), inclusive(3.0))).containsExactly("b", "c");
    assertThat(ranges.newestFirst(unbounded(), inclusive(Instant.ofEpochSecond(2))))
        .containsExactly("c", "b");
    assertThat(ranges.downTo(unbounded())).containsExactly("b", "a");
  }

  @Test
  void membersThatLookLikeSyntaxAreText() {
    server.call("ZADD", "z", "0", "", "0", "(", "0", "+", "0", "-", "0", "z");
    assertThat(ranges.byName(inclusive("+"), inclusive("-"))).containsExactly("+", "-");
    assertThat(ranges.byName(unbounded(), exclusive("+"))).containsExactly("", "(");
    assertThat(ranges.byName(exclusive("-"), unbounded())).containsExactly("z");
  }

  @Test
  void aTimeStandsForAllItsStreamIds() {
    for (String id : List.of("1-0", "1-1", "2-0", "2-1", "3-0", "3-1")) {
      server.call("XADD", "s", id, "f", "v");
    }
    Instant one = Instant.ofEpochMilli(1);
    assertThat(ranges.between(exclusive(one), exclusive(one.plusMillis(2))))
        .map(StreamEntry::id)
        .containsExactly("2-0", "2-1");
    assertThat(ranges.between(unbounded(), inclusive(one)))
        .map(StreamEntry::id)
        .containsExactly("1-0", "1-1");
    assertThat(ranges.backwards(unbounded(), exclusive("2-1")))
        .map(StreamEntry::id)
        .containsExactly("3-1", "3-0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ranges.backwards(inclusive("+"), unbounded()))
        .withMessageContaining("newest is neither a stream id");
  }
}

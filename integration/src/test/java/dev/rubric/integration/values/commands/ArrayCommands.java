package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.RangeEnd;
import dev.rubric.Scored;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The commands for arrays and vector sets. */
@RedisRepository
interface ArrayCommands extends Family {
  record ArrayInfo(long count) {}

  record VectorInfo(long size) {}

  @RedisCommand("ARSET r 0 <values...>")
  long set(int... values);

  @RedisCommand("ARMSET r <values...>")
  long setEach(Map<Long, Integer> values);

  @RedisCommand("ARGET r 1")
  Integer get();

  @RedisCommand("ARMGET r 0 2")
  List<Integer> getEach();

  @RedisCommand("ARGETRANGE r 1 3")
  List<Integer> range();

  @RedisCommand("ARLEN r")
  long length();

  @RedisCommand("ARCOUNT r")
  long count();

  @RedisCommand("ARSCAN r 1 9")
  Map<Long, Integer> scan();

  @RedisCommand("ARGREP r - + EXACT 8")
  List<Long> find();

  @RedisCommand("AROP r 0 9 SUM")
  Double sum();

  @RedisCommand("ARINFO r")
  ArrayInfo info();

  @RedisCommand("ARSEEK r 4")
  boolean seek();

  @RedisCommand("ARINSERT r 9")
  long insert();

  @RedisCommand("ARNEXT r")
  Long next();

  @RedisCommand("ARDEL r 0")
  long delete();

  @RedisCommand("ARDELRANGE r 0 9")
  long deleteRange();

  @RedisCommand("ARRING ring 2 1 2 3")
  long ring();

  @RedisCommand("ARLASTITEMS ring 2")
  List<Integer> last();

  @RedisCommand("VADD v VALUES <#vector> <vector...> a NOQUANT")
  boolean addVector(float[] vector);

  @RedisCommand("VCARD v")
  long vectors();

  @RedisCommand("VDIM v")
  int dimensions();

  @RedisCommand("VEMB v a")
  List<Float> vector();

  @RedisCommand("VSETATTR v a {}")
  boolean setAttributes();

  @RedisCommand("VGETATTR v a")
  String attributes();

  @RedisCommand("VINFO v")
  VectorInfo vectorInfo();

  @RedisCommand("VISMEMBER v a")
  boolean has();

  @RedisCommand("VLINKS v a")
  List<List<String>> links();

  @RedisCommand("VRANDMEMBER v")
  String random();

  @RedisCommand("VSIM v ELE a WITHSCORES")
  List<Scored<String>> similar();

  @RedisCommand("VRANGE v <from> +")
  List<String> names(RangeEnd<String> from);

  @RedisCommand("VREM v a")
  boolean remove();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    if (known.contains("ARSET")) {
      assertThat(set(5, 6)).isEqualTo(2);
      assertThat(setEach(Map.of(3L, 8))).isEqualTo(1);
      assertThat(get()).isEqualTo(6);
      assertThat(getEach()).containsExactly(5, null);
      assertThat(range()).containsExactly(6, null, 8);
      assertThat(length()).isEqualTo(4);
      assertThat(count()).isEqualTo(3);
      assertThat(scan()).isEqualTo(Map.of(1L, 6, 3L, 8));
      assertThat(find()).containsExactly(3L);
      assertThat(sum()).isEqualTo(19);
      assertThat(info()).isEqualTo(new ArrayInfo(3));
      assertThat(seek()).isTrue();
      assertThat(insert()).isEqualTo(4);
      assertThat(next()).isEqualTo(5);
      assertThat(delete()).isEqualTo(1);
      assertThat(deleteRange()).isEqualTo(3);
      assertThat(ring()).isEqualTo(0);
      assertThat(last()).containsExactly(2, 3);
    }
    if (known.contains("VADD")) {
      assertThat(addVector(new float[] {1, 0})).isTrue();
      assertThat(vectors()).isEqualTo(1);
      assertThat(dimensions()).isEqualTo(2);
      assertThat(vector()).containsExactly(1f, 0f);
      assertThat(setAttributes()).isTrue();
      assertThat(attributes()).isEqualTo("{}");
      assertThat(vectorInfo()).isEqualTo(new VectorInfo(1));
      assertThat(has()).isTrue();
      assertThat(links()).isNotEmpty().allMatch(List::isEmpty);
      assertThat(random()).isEqualTo("a");
      assertThat(similar()).containsExactly(new Scored<>("a", 1));
      if (known.contains("VRANGE")) {
        assertThat(names(RangeEnd.unbounded())).containsExactly("a");
      }
      assertThat(remove()).isTrue();
    }
  }
}

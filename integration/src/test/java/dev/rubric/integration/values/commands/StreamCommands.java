package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rubric.StreamEntry;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** The commands for streams. */
@RedisRepository
interface StreamCommands extends Family {
  record Body(int n) {}

  record Claimed(String next, List<String> ids, List<String> deleted) {}

  record Unacknowledged(String id, String consumer, Duration idle, int deliveries) {}

  record Info(long length, int groups) {}

  record Member(String name, long pending) {}

  @RedisCommand("XADD x <id> <body...>")
  String add(String id, Body body);

  @RedisCommand("XLEN x")
  long size();

  @RedisCommand("XRANGE x - +")
  List<StreamEntry<Body>> range();

  @RedisCommand("XREVRANGE x + - COUNT 1")
  List<StreamEntry<Body>> latest();

  @RedisCommand("XREAD STREAMS x 0")
  List<StreamEntry<Body>> read();

  @RedisCommand("XGROUP CREATE x g $")
  boolean createGroup();

  @RedisCommand("XGROUP SETID x g 0")
  boolean rewind();

  @RedisCommand("XGROUP CREATECONSUMER x g ada")
  boolean createConsumer();

  @RedisCommand("XREADGROUP GROUP g ada STREAMS x >")
  List<StreamEntry<Body>> next();

  @RedisCommand("XINFO STREAM x")
  Info info();

  @RedisCommand("XINFO GROUPS x")
  List<Member> groups();

  @RedisCommand("XINFO CONSUMERS x g")
  List<Member> consumers();

  @RedisCommand("XCLAIM x g bob 0 1-0")
  List<StreamEntry<Body>> claim();

  @RedisCommand("XAUTOCLAIM x g cy 0 0 JUSTID")
  Claimed claimIdle();

  @RedisCommand("XPENDING x g - + 9")
  List<Unacknowledged> pending();

  @RedisCommand("XNACK x g FAIL IDS 1 1-0")
  long release();

  @RedisCommand("XACK x g 1-0")
  long acknowledge();

  @RedisCommand("XACKDEL x g IDS <#ids> <ids...>")
  List<Integer> acknowledgeAndDelete(String... ids);

  @RedisCommand("XDELEX x IDS 1 9-0")
  List<Integer> deleteEach();

  @RedisCommand("XCFGSET x IDMP-DURATION <time>")
  boolean remember(Duration time);

  @RedisCommand("XIDMPRECORD x producer message 1-0")
  boolean recordSent();

  @RedisCommand("XGROUP DELCONSUMER x g ada")
  long deleteConsumer();

  @RedisCommand("XGROUP DESTROY x g")
  boolean destroyGroup();

  @RedisCommand("XSETID x 5-0")
  boolean setLastId();

  @RedisCommand("XTRIM x MAXLEN 1")
  long trim();

  @RedisCommand("XDEL x 1-0")
  long delete();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(add("1-0", new Body(7))).isEqualTo("1-0");
    assertThat(size()).isEqualTo(1);
    assertThat(range()).containsExactly(new StreamEntry<>("1-0", new Body(7)));
    assertThat(latest()).containsExactly(new StreamEntry<>("1-0", new Body(7)));
    assertThat(read()).containsExactly(new StreamEntry<>("1-0", new Body(7)));
    assertThat(createGroup()).isTrue();
    assertThat(rewind()).isTrue();
    assertThat(createConsumer()).isTrue();
    assertThat(next()).containsExactly(new StreamEntry<>("1-0", new Body(7)));
    assertThat(info()).isEqualTo(new Info(1, 1));
    assertThat(groups()).containsExactly(new Member("g", 1));
    assertThat(consumers()).containsExactly(new Member("ada", 1));
    assertThat(claim()).containsExactly(new StreamEntry<>("1-0", new Body(7)));
    assertThat(claimIdle()).isEqualTo(new Claimed("0-0", List.of("1-0"), List.of()));
    assertThat(pending()).map(Unacknowledged::consumer).containsExactly("cy");
    if (known.contains("XNACK")) {
      assertThat(release()).isEqualTo(1);
    }
    assertThat(acknowledge()).isEqualTo(1);
    if (known.contains("XDELEX")) {
      assertThat(acknowledgeAndDelete("9-0")).containsExactly(-1);
      assertThat(deleteEach()).containsExactly(-1);
    }
    if (known.contains("XCFGSET")) {
      assertThat(remember(HOUR)).isTrue();
    }
    if (known.contains("XIDMPRECORD")) {
      assertThat(recordSent()).isTrue();
    }
    assertThat(deleteConsumer()).isEqualTo(0);
    assertThat(destroyGroup()).isTrue();
    assertThat(setLastId()).isTrue();
    assertThat(trim()).isEqualTo(0);
    assertThat(delete()).isEqualTo(1);
  }
}

package dev.rubric.integration.faults;

import static dev.rubric.integration.Support.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.ReplyMappingException;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import dev.rubric.integration.ProxiedTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Values that other clients bend on their way, and data that would choose a class. */
class ValueTrapsTest extends ProxiedTest {
  private static final AtomicInteger MARKERS = new AtomicInteger();

  public record Marker(String name) implements Serializable {
    public Marker {
      MARKERS.incrementAndGet();
    }
  }

  record Numbers(long large, double fraction) {}

  @RedisRepository
  interface Traps {
    @Script(
        value = "return {redis.call('GET', KEYS[1]), ARGV[1]}",
        keys = "<key>",
        args = "<fraction>")
    Numbers asStrings(String key, double fraction);

    @Script(value = "return {1, ARGV[2 * ARGV[1]]}", args = "<one>")
    Numbers cutShortByNil(int one);

    @Script("return 'żółć ✓'")
    String beyondAscii();

    @RedisCommand("MSET float <small> decimal <exact>")
    void setFractions(float small, BigDecimal exact);

    @RedisCommand("GET <key>")
    @Json
    Map<String, Object> anything(String key);
  }

  private Traps traps;

  @BeforeEach
  void connectTraps() {
    connect(Path.SHARED);
    traps = new ValueTrapsTest_TrapsImpl(redis);
  }

  @Test
  void numbersKeepTheirDigits() {
    store.set("n", "9007199254740993");
    traps.setFractions(1.5f, new BigDecimal("2.25"));

    assertThat(traps.asStrings("n", 3.5)).isEqualTo(new Numbers(9007199254740993L, 3.5));
    assertThat(server.call("MGET", "float", "decimal")).isEqualTo(List.of("1.5", "2.25"));
    assertThatThrownBy(() -> traps.cutShortByNil(1))
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("Numbers.fraction");
  }

  @Test
  void theServerKnowsAScriptBeyondAsciiByOurHash() {
    assertThat(List.of(traps.beyondAscii(), traps.beyondAscii())).containsOnly("żółć ✓");
    assertThat(runs(server, "evalsha")).isPositive();
    assertThat(count("commands.noscript")).isZero();
  }

  @Test
  void storedDataChoosesNoClass() throws IOException {
    ByteArrayOutputStream serialized = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(serialized)) {
      out.writeObject(new Marker("harmless"));
    }
    redis.command("SET").key("java").arg(serialized.toByteArray()).execute();
    store.set(
        "json",
        "{\"a\":{\"@class\":\"%1$s\",\"name\":\"x\"},\"b\":[\"%1$s\",{\"name\":\"x\"}]}"
            .formatted(Marker.class.getName()));

    assertThatThrownBy(() -> traps.anything("java")).isInstanceOf(ReplyMappingException.class);
    assertThatThrownBy(() -> store.get("java")).isInstanceOf(ReplyMappingException.class);
    assertThat(traps.anything("json").get("a")).isInstanceOf(Map.class);
    assertThat(MARKERS).hasValue(1);
  }
}

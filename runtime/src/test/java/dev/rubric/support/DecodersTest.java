package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Reply;
import dev.rubric.ReplyMappingException;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DecodersTest {
  private static final String SECRET = "hunter2";

  private record Pin(String owner, int digits) {
    Pin {
      if (digits < 0) {
        throw new IllegalArgumentException(owner);
      }
    }
  }

  private static final Decoder<Pin> PIN =
      Row.fromArray(
          "Pin",
          List.of("owner", "digits"),
          row -> new Pin(row.orNull(0, Decoders.STRING), row.required(1, Decoders.INT)));

  @Test
  void readsNumbersHoweverTheyCome() {
    assertThat(Decoders.LONG.decode(new Reply.Decimal("1e+18")))
        .isEqualTo(1_000_000_000_000_000_000L);
    assertThat(Decoders.LONG.decode(bulk("9223372036854775807"))).isEqualTo(Long.MAX_VALUE);
    assertThat(Decoders.INT.decode(new Reply.Bool(true))).isEqualTo(1);
    assertThat(Decoders.DOUBLE.decode(bulk("0.10000000000000001"))).isEqualTo(0.1);
    assertThat(Decoders.DOUBLE.decode(new Reply.Int(3))).isEqualTo(3.0);
    assertThat(Decoders.DOUBLE.decode(new Reply.Decimal("-nan"))).isNaN();
  }

  @Test
  void neverCutsOrGuessesNumbers() {
    mismatch(Decoders.INT, new Reply.Int(1L << 31), "outside the range of int");
    mismatch(Decoders.BYTE, bulk("128"), "outside the range of byte");
    mismatch(Decoders.LONG, bulk("9223372036854775808"), "outside the range of long");
    mismatch(Decoders.LONG, bulk("1.5"), "a fraction");
    mismatch(Decoders.FLOAT, bulk("1e39"), "outside the range of float");
    mismatch(Decoders.BIG_INTEGER, bulk("1e999999999"), "10000 digits");
    mismatch(Decoders.LONG, bulk("1".repeat(1_000_000)), "10000 digits");
    for (String text : List.of("", "-", " 1", "3d", "0x10", "1e", "١")) {
      mismatch(Decoders.LONG, bulk(text), "not a decimal number");
      mismatch(Decoders.DOUBLE, bulk(text), "not a decimal number");
    }
  }

  @Test
  void readsBooleans() {
    assertThat(
            List.of(
                new Reply.Int(2),
                new Reply.Status("OK"),
                bulk("1"),
                bulk("true"),
                new Reply.Bool(true)))
        .allMatch(Decoders.BOOLEAN::decode);
    assertThat(
            List.of(new Reply.Int(0), Reply.NIL, bulk("0"), bulk("false"), new Reply.Bool(false)))
        .noneMatch(Decoders.BOOLEAN::decode);
    assertThat(Decoders.nullable(Decoders.BOOLEAN).decode(Reply.NIL)).isNull();
    mismatch(Decoders.BOOLEAN, new Reply.Int(-2), "boolean");
  }

  @Test
  void refusesMalformedText() {
    mismatch(Decoders.STRING, new Reply.Bulk(new byte[] {'a', (byte) 0xC3}), "not UTF-8");
    mismatch(Decoders.UUID, bulk("1-2-3-4-5"), "UUID");
  }

  @Test
  void noFailureHoldsTheValue() {
    List<Decoder<?>> decoders =
        List.of(
            Decoders.LONG,
            Decoders.DOUBLE,
            Decoders.BIG_DECIMAL,
            Decoders.BOOLEAN,
            Decoders.UUID,
            TimeDecoders.INSTANT,
            TimeDecoders.SECONDS,
            Decoders.enumOf("Day", DayOfWeek.values()),
            Decoders.list(Decoders.STRING),
            PIN);
    decoders.forEach(decoder -> mismatch(decoder, bulk(SECRET), "the reply"));
    mismatch(Decoders.STRING, new Reply.Failure("ERR " + SECRET), "an error");
    mismatch(PIN, array(bulk(SECRET), new Reply.Int(-1)), "the constructor of Pin threw");
  }

  @Test
  void recordsNameTheComponentAtFault() {
    mismatch(PIN, array(bulk("ann")), "no value for Pin.digits");
    mismatch(PIN, array(bulk("ann"), array()), "for Pin.digits, the reply is a list");
    mismatch(PIN, array(bulk("ann"), new Reply.Int(1), Reply.NIL), "a list of 3");
    mismatch(PIN, Reply.NIL, "non-null Pin");
    assertThat(Decoders.optional(PIN).decode(array())).isEmpty();
  }

  @Test
  void repliesHaveTypedGetters() {
    Reply one = new Reply.Int(1);
    assertThat(
            List.of(
                array(bulk("a"), one),
                array(array(bulk("a"), one)),
                new Reply.Pairs(List.of(bulk("a"), one))))
        .allMatch(reply -> reply.asMap().equals(Map.of("a", one)));
    assertThat(bulk("12").asLong()).isEqualTo(12);
    assertThat(new Reply.Decimal("inf").asDouble()).isInfinite();
    assertThat(one.asString()).isEqualTo("1");
    assertThat(new Reply.Status("OK").asBytes()).isEqualTo(new byte[] {'O', 'K'});
    assertThat(Reply.NIL.asBoolean()).isFalse();
    assertThat(Reply.NIL.asList()).isEmpty();
    assertThatThrownBy(Reply.NIL::asString)
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("nil");
    assertThatThrownBy(array(one)::asMap)
        .isInstanceOf(ReplyMappingException.class)
        .hasMessageContaining("odd");
  }

  private static void mismatch(Decoder<?> decoder, Reply reply, String message) {
    assertThatThrownBy(() -> decoder.decode(reply))
        .isInstanceOf(Mismatch.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining(SECRET)
        .hasNoCause();
  }

  private static Reply bulk(String text) {
    return new Reply.Bulk(text.getBytes(UTF_8));
  }

  private static Reply array(Reply... elements) {
    return new Reply.Array(List.of(elements));
  }
}

package dev.rubric;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.internal.codec.Guard;
import org.junit.jupiter.api.Test;

class CodecGuardTest {
  record Asserting(String text) {
    @Override
    public String text() {
      throw new AssertionError(text);
    }
  }

  @Test
  void dropsTheMessageOfAnError() {
    Codec<String> codec = throwing(new AssertionError("secret"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Guard.encode(codec, ""))
        .withMessageContaining("java.lang.AssertionError")
        .withMessageNotContaining("secret")
        .withNoCause();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Guard.decode(codec, new byte[0]))
        .withMessageNotContaining("secret");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JsonCodec.of(Asserting.class).encode(new Asserting("secret")))
        .withMessageNotContaining("secret");
  }

  @Test
  void letsTheJvmsOwnErrorsThrough() {
    Error error = new OutOfMemoryError();
    assertThatThrownBy(() -> Guard.encode(throwing(error), "")).isSameAs(error);
  }

  private static Codec<String> throwing(Error error) {
    return Codec.of(
        value -> {
          throw error;
        },
        bytes -> {
          throw error;
        });
  }
}

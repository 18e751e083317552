package dev.rubric.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rubric.Codec;
import dev.rubric.EncryptingCodec;
import dev.rubric.Reply;
import java.util.List;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

class CodecsTest {
  private static final SecretKey KEY = new SecretKeySpec(new byte[16], "AES");

  @Test
  void keepsValuesOutOfACodecsFailure() {
    Codec<String> numeric =
        Codec.of(
            text -> new byte[Integer.parseInt(text)],
            bytes -> Long.valueOf(new String(bytes, UTF_8)).toString());
    byte[] sealed = EncryptingCodec.of(Codec.utf8(), 1, KEY).encode("secret");
    Codec<String> wrapped = EncryptingCodec.of(numeric, 1, KEY);
    List<Runnable> uses =
        List.of(
            () -> Codecs.encoder(numeric).encode("secret"),
            () ->
                Codecs.decoder(numeric, "String").decode(new Reply.Bulk("secret".getBytes(UTF_8))),
            () -> wrapped.encode("secret"),
            () -> Codecs.decoder(wrapped, "String").decode(new Reply.Bulk(sealed)));
    for (Runnable use : uses) {
      assertThatThrownBy(use::run)
          .hasMessageContainingAll("threw java.lang.NumberFormatException", "CodecsTest.java")
          .hasMessageNotContaining("secret")
          .hasNoCause();
    }
  }

  @Test
  void refusesNilAndNull() {
    Codec<String> broken = Codec.of(text -> null, bytes -> null);
    assertThatThrownBy(() -> Codecs.encoder(broken).encode("a"))
        .hasMessage("cannot be encoded: the codec returned null");
    assertThatThrownBy(() -> Codecs.decoder(broken, "String").decode(new Reply.Int(1)))
        .isInstanceOf(Mismatch.class)
        .hasMessageEndingWith("the codec returned null");
    assertThatThrownBy(() -> Codecs.decoder(Codec.utf8(), "Note").decode(Reply.NIL))
        .hasMessage("the reply is nil, which Note cannot hold");
  }

  @Test
  void copiesAnArrayThatOthersCanChange() {
    byte[] buffer = {1};
    byte[] encoded = Codecs.encoder(Codec.bytes()).encode(buffer);
    buffer[0] = 2;
    assertThat(encoded).containsExactly(1);
  }

  @Test
  void refusesARandomizedCodecWhereValuesAreCompared() {
    Codec<String> encrypting = EncryptingCodec.of(Codec.utf8(), 1, KEY);
    assertThatThrownBy(() -> Codecs.comparedEncoder(encrypting, "Tags.add", "tags"))
        .hasMessageStartingWith("Tags.add: the codec tags is randomized");
    Encoder<String> hidden =
        Codecs.comparedEncoder(
            Codec.of(encrypting::encode, encrypting::decode), "Tags.add", "tags");
    assertThatThrownBy(() -> hidden.encode("a")).hasMessageContaining("randomized");
    assertThatThrownBy(() -> hidden.encode("b")).hasMessageContaining("randomized");
    assertThat(Codecs.comparedEncoder(Codec.utf8(), "Tags.add", "tags").encode("a"))
        .containsExactly('a');
  }
}

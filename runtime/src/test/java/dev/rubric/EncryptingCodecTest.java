package dev.rubric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

class EncryptingCodecTest {
  private static final HexFormat HEX = HexFormat.of();

  // Both were sealed by Python's cryptography package, from the documented layout.
  private static final byte[] HELLO =
      HEX.parseHex(
          "fe0100000007a0a1a2a3a4a5a6a7a8a9aaab8edbd54129a42e4aecaca0fae2d37b9dcd2f38fdbc94");
  private static final byte[] EMPTY =
      HEX.parseHex("fe0100000102a0a1a2a3a4a5a6a7a8a9aaabad142a272886e770363ea096098a86e4");

  private final EncryptingCodec<String> codec = EncryptingCodec.of(Codec.utf8(), 7, key(32));

  @Test
  void readsTheFixedVectorsAndWritesTheirLayout() {
    EncryptingCodec<String> both = codec.alsoReading(258, key(16));
    assertThat(both.decode(HELLO)).isEqualTo("héllo");
    assertThat(both.decode(EMPTY)).isEmpty();
    assertThat(both.encode("héllo")).startsWith(Arrays.copyOf(HELLO, 6)).hasSameSizeAs(HELLO);
    assertThat(codec.decode(both.encode("héllo"))).isEqualTo("héllo");
  }

  @Test
  void refusesEveryFlippedBitAndEveryTruncation() {
    // With the same key under a neighbouring id, only the tag can tell that the header changed.
    Codec<String> twin = codec.alsoReading(6, key(32));
    for (int bit = 0; bit < HELLO.length * 8; bit++) {
      byte[] altered = HELLO.clone();
      altered[bit / 8] ^= (byte) (1 << (bit % 8));
      refused(twin, altered, "encrypted");
      refused(twin, Arrays.copyOf(HELLO, bit / 8), bit < 8 ? "not encrypted" : "cut short");
    }
    assertThat(twin.decode(HELLO)).isEqualTo("héllo");
  }

  @Test
  void saysWhyAValueCannotBeRead() {
    refused(codec, EMPTY, "encrypted with key 258, which the codec lacks");
    refused(EncryptingCodec.of(Codec.utf8(), 7, key(24)), HELLO, "key 7 is not the one");
    refused(codec, Codec.utf8().encode("in the clear"), "not encrypted");
    refused(codec, HEX.parseHex("fe02"), "format version");
  }

  @Test
  void refusesBadKeysAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.alsoReading(1, key(20)))
        .withMessageContaining("16, 24 or 32");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.alsoReading(7, key(16)))
        .withMessageContaining("twice");
    assertThatIllegalArgumentException().isThrownBy(() -> codec.alsoReading(-1, key(16)));
  }

  @Test
  void roundTripsInManyThreadsWithoutRepeatingANonce() {
    Codec<byte[]> shared = EncryptingCodec.of(Codec.bytes(), 0, key(16));
    Set<String> nonces = ConcurrentHashMap.newKeySet();
    IntStream.range(0, 5000)
        .parallel()
        .forEach(
            seed -> {
              byte[] value = new byte[seed % 700];
              new Random(seed).nextBytes(value);
              byte[] sealed = shared.encode(value);
              nonces.add(HEX.formatHex(sealed, 6, 18));
              assertThat(shared.decode(sealed)).isEqualTo(value);
            });
    assertThat(nonces).hasSize(5000);
  }

  private static void refused(Codec<?> codec, byte[] bytes, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec.decode(bytes))
        .withMessageContaining(why);
  }

  private static SecretKey key(int length) {
    byte[] bytes = new byte[length];
    IntStream.range(0, length).forEach(i -> bytes[i] = (byte) i);
    return new SecretKeySpec(bytes, "AES");
  }
}

package dev.rubric;

import static dev.rubric.Configured.by;
import static dev.rubric.Configured.byUri;
import static dev.rubric.Configured.offline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rubric.internal.config.Settings;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubnetsTest {
  private static final String RULES = "2 10.0.1.7, 0 10.0.1.0/25,\r\n1\tFD00::/7\n5 10.9.9.9/8,";

  @ParameterizedTest
  @CsvSource({
    "10.0.1.7, 2",
    "10.0.1.127, 0",
    "10.0.1.128, 5",
    "fc00::1, 1",
    "fe00::1, 6",
    "11.0.0.0, 6",
    "253.0.0.0, 6"
  })
  void theFirstMatchWinsAndNoMatchIsFarthest(String address, int weight) throws Exception {
    assertThat(weight(by(b -> b.subnets(RULES)), address)).isEqualTo(weight);
  }

  @Test
  void comeFromTheUriOrTheEnvironment() throws Exception {
    assertThat(weight(byUri("redis://h?subnets=3+10.0.0.0/8,4%20::/0"), "::1")).isEqualTo(4);
    Map<String, String> variables =
        Map.of("REDIS_URL", "redis://h", "REDIS_SUBNETS", "7 0.0.0.0/0\n");
    assertThat(weight(by(b -> b.environment(variables)), "10.0.0.1")).isEqualTo(7);
    assertThat(weight(byUri("redis://h"), "10.0.0.1")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "10.0.0.0/8, a weight",
    "-1 10.0.0.0/8, a weight",
    "0 localhost/8, no host name",
    "0 10.1/16, plain form",
    "0 010.0.0.0/8, plain form",
    "0 256.0.0.0/8, plain form",
    "0 ::ffff:10.0.0.0/104, plain form",
    "0 10.0.0.0/33, 0 to 32",
    "0 ::/129, 0 to 128"
  })
  void namesTheBadRule(String rule, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> offline().subnets("0 ::1, " + rule))
        .withMessageStartingWith("Rule 2")
        .withMessageContaining(message);
  }

  private static int weight(Settings settings, String literal) throws UnknownHostException {
    return settings.routing().weights().applyAsInt(InetAddress.getAllByName(literal)[0]);
  }
}

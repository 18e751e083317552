package dev.rubric.examples.logins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rubric.examples.OnServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoginsTest extends OnServer {
  private static final Instant NOW = Instant.parse("2027-01-02T08:30:00.5Z");

  private final Logins logins = new LoginsImpl(redis, "test", Duration.ofHours(1));
  private final String token = logins.logIn("red", NOW);
  private final String key = "test:login:" + token;

  @Test
  void eachUsePutsOffTheExpiry() {
    assertThat(secondsLeft(key)).isBetween(3000L, 3600L);
    server.call("EXPIRE", key, "100");
    assertThat(logins.resume(token)).contains(new Login("red", NOW, null));
    assertThat(secondsLeft(key)).isGreaterThan(3000);

    server.call("EXPIRE", key, "100");
    assertThat(logins.chooseLanguage(token, "fr")).isTrue();
    assertThat(secondsLeft(key)).isGreaterThan(3000);
    assertThat(logins.resume(token)).contains(new Login("red", NOW, "fr"));
  }

  @Test
  void anEndedLoginStaysEnded() {
    String other = logins.logIn("red", NOW);
    logins.logOut(other);
    assertThat(logins.resume(token)).isPresent();
    server.call("PEXPIRE", key, "1");
    await().until(() -> secondsLeft(key) == -2);

    for (String ended : List.of(token, other)) {
      assertThat(logins.chooseLanguage(ended, "fr")).isFalse();
      assertThat(logins.resume(ended)).isEmpty();
    }
    assertThat(server.call("DBSIZE")).isEqualTo(0L);
  }
}

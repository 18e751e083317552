package dev.rubric;

import static dev.rubric.Configured.by;
import static dev.rubric.Configured.byUri;
import static dev.rubric.Configured.offline;
import static dev.rubric.Configured.servers;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.config.Access;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Option;
import dev.rubric.internal.config.Settings;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedisBuilderTest {
  @Test
  void hasDefaults() {
    Settings settings = by(builder -> {});
    assertThat(servers(settings)).containsExactly("localhost:6379");
    assertThat(settings.sentinels()).isNull();
    assertThat(settings.lazy()).isFalse();
    assertThat(settings.access())
        .isEqualTo(new Access(null, null, ofSeconds(1), Protocol.AUTO, 0, null));
    long queue = Math.min(Runtime.getRuntime().maxMemory() / 8, 268_435_456);
    assertThat(settings.calls())
        .isEqualTo(
            new Settings.Calls(
                ofSeconds(2),
                3,
                32,
                queue,
                Math.min(Runtime.getRuntime().maxMemory() / 16, 64 << 20)));
    assertThat(settings.connections()).isEqualTo(new Settings.Connections(false, 64, null));
    assertThat(settings.routing())
        .isEqualTo(
            new Settings.Routing(
                ReadFrom.PRIMARY,
                false,
                settings.routing().weights(),
                ofSeconds(5),
                ofSeconds(30),
                ofMillis(50)));
  }

  @Test
  void methodsAndParametersSayTheSame() {
    Settings built =
        by(
            b ->
                b.sentinels("s1", "s2:1")
                    .sentinelName("m")
                    .user("u")
                    .password("p")
                    .database(2)
                    .clientName("app")
                    .protocol(Protocol.RESP2)
                    .timeout(ofMillis(250))
                    .connectTimeout(ofMillis(1500))
                    .retries(5)
                    .maxRedirects(6)
                    .maxQueuedBytes(64 << 20)
                    .maxCacheBytes(8 << 20)
                    .readFrom(ReadFrom.PREFER_REPLICA)
                    .primaryOnly(true)
                    .sickTime(Duration.ZERO)
                    .refreshInterval(ofSeconds(60))
                    .minRefreshInterval(ofMillis(7))
                    .exclusive(true)
                    .maxConnections(2)
                    .maxConnectionAge(Duration.ofHours(1))
                    .lazy(true)
                    .sentinelUser("su")
                    .sentinelPassword("sp")
                    .sentinelTimeout(ofMillis(8))
                    .sentinelPollInterval(ofMillis(9)));
    Settings read =
        byUri(
            "redis://?sentinels=s1,s2:1&sentinelName=m&user=u&password=p&database=2&clientName=app"
                + "&protocol=2&timeout=250ms&connectTimeout=1.5s&retries=5&maxRedirects=6&maxQueuedBytes=64MiB&maxCacheBytes=8MiB"
                + "&readFrom=prefer-replica&primaryOnly=true&sickTime=0&refreshInterval=1m&minRefreshInterval=7ms"
                + "&exclusive=true&maxConnections=2&maxConnectionAge=1h&lazy=true&sentinelUser=su&sentinelPassword=sp"
                + "&sentinelTimeout=8ms&sentinelPollInterval=9ms");
    assertThat(read).isEqualTo(built);
    assertThat(read.calls())
        .isEqualTo(new Settings.Calls(ofMillis(250), 5, 6, 67_108_864, 8 << 20));
    assertThat(read.connections())
        .isEqualTo(new Settings.Connections(true, 2, Duration.ofHours(1)));
    assertThat(read.routing())
        .isEqualTo(
            new Settings.Routing(
                ReadFrom.PREFER_REPLICA,
                true,
                read.routing().weights(),
                Duration.ZERO,
                ofSeconds(60),
                ofMillis(7)));
    assertThat(read.access())
        .isEqualTo(
            new Access(
                read.access().credentials(), null, ofMillis(1500), Protocol.RESP2, 2, "app"));
    assertThat(read.sentinels().access().credentials().get())
        .isEqualTo(new Credentials("su", "sp"));
    assertThat(read.sentinels().access().connectTimeout()).isEqualTo(ofMillis(8));
    assertThat(read.sentinels().poll()).isEqualTo(ofMillis(9));
    assertThat(read.lazy()).isTrue();
  }

  @Test
  void everyPlainSettingIsAParameter() {
    assertThat(
            Arrays.stream(RedisBuilder.class.getDeclaredMethods())
                .filter(
                    method ->
                        Modifier.isPublic(method.getModifiers()) && method.getParameterCount() == 1)
                .filter(
                    method ->
                        !List.of(Supplier.class, SSLContext.class, CallListener.class)
                            .contains(method.getParameterTypes()[0]))
                .map(Method::getName)
                .filter(name -> !List.of("uri", "environment", "server").contains(name)))
        .containsExactlyInAnyOrderElementsOf(Option.parameters());
  }

  @Test
  void checksValuesAtTheCall() {
    RedisBuilder b = offline();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.timeout(Duration.ofNanos(1)))
        .withMessageContaining("timeout must be");
    assertThatIllegalArgumentException().isThrownBy(() -> b.timeout(ofSeconds(Long.MAX_VALUE)));
    assertThatIllegalArgumentException().isThrownBy(() -> b.retries(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> b.maxConnections(1));
    assertThatIllegalArgumentException().isThrownBy(() -> b.maxQueuedBytes(0));
    assertThatIllegalArgumentException().isThrownBy(() -> b.readFrom(ReadFrom.INHERIT));
    assertThatIllegalArgumentException().isThrownBy(() -> b.clientName("two words"));
    assertThatIllegalArgumentException().isThrownBy(b::sentinels);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.server("redis://:hunter2@h"))
        .withMessageNotContaining("hunter2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> b.tlsKey(Path.of("-----BEGIN PRIVATE KEY-----MIIE")))
        .withMessageNotContaining("MIIE");
    assertThatNullPointerException().isThrownBy(() -> b.password(null)).withMessage("password");
  }

  @Test
  void theLaterValueWinsButASecondUriIsRefused() {
    assertThat(by(b -> b.retries(1).uri("redis://h?retries=2")).calls().retries()).isEqualTo(2);
    assertThat(by(b -> b.uri("redis://h?retries=2").retries(1)).calls().retries()).isEqualTo(1);
    assertThatIllegalStateException()
        .isThrownBy(() -> offline().uri("redis://:p@a").uri("redis://b"));
  }

  @Test
  void serversAddUpAndKeepTheirRoles() {
    assertThat(
            by(b ->
                    b.uri("redis://a=Primary,b")
                        .server("a")
                        .server("b:6379", Role.REPLICA)
                        .server("/run/r.sock"))
                .servers())
        .containsExactly(
            new Settings.Server(new Address.Tcp("a", 6379), Role.PRIMARY),
            new Settings.Server(new Address.Tcp("b", 6379), Role.REPLICA),
            new Settings.Server(new Address.Unix("/run/r.sock"), null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      redis://h?tlsCa=ca.pem | tlsCa is set, but the URI's scheme is a plain one
      redis://h?tlsKeyPassword=x | scheme is a plain one
      redis://h?tls=false&tlsCert=c.pem | tlsCert is set, but tls is false
      rediss://h?tls=false | asks for TLS
      rediss://h?tlsKey=k.pem | tlsKey is set, but tlsCert is not
      unix:///r.sock?tls=true | UNIX socket
      redis-sentinel://h?sentinelTlsCa=ca.pem#m | sentinelTlsCa is set, but
      redis-sentinel://h | primary's name
      redis-sentinel://h?sentinelPassword=x&sentinelSameCredentials=true#m | of their own
      redis://h?sentinelPassword=x | no sentinels
      redis://h?sentinels=s&sentinelName=m | Both servers and sentinels
      redis://:pw@ | no host
      redis://h?minRefreshInterval=1m | longer than refreshInterval
      """)
  void refusesContradictionsWhenConnecting(String uri, String message) {
    RedisBuilder builder = offline().uri(uri);
    assertThatIllegalStateException().isThrownBy(builder::connect).withMessageContaining(message);
  }

  @Test
  void whateverAsksForTlsGetsIt() throws Exception {
    SSLContext own = SSLContext.getInstance("TLS");
    assertThat(by(b -> b.server("h").sslContext(own)).access().tls()).isSameAs(own);
    assertThat(by(b -> b.tls(true).uri("redis://h")).access().tls())
        .isSameAs(SSLContext.getDefault());
    assertThatIllegalStateException()
        .isThrownBy(offline().sslContext(own).uri("redis://h")::connect);
    assertThatIllegalStateException()
        .isThrownBy(offline().sslContext(own).tlsCa(Path.of("ca"))::connect)
        .withMessageContaining("not both");
    assertThatIllegalStateException()
        .isThrownBy(offline().tlsCa(Path.of("absent.pem"))::connect)
        .withMessageContaining("absent.pem does not exist");
  }

  @Test
  void sentinelsFollowTheServersTlsUnlessToldOtherwise() throws Exception {
    SSLContext servers = SSLContext.getInstance("TLS");
    SSLContext own = SSLContext.getInstance("TLS");
    String uri = "rediss-sentinel://s#m";
    assertThat(by(b -> b.uri(uri).sslContext(servers)).sentinels().access().tls())
        .isSameAs(servers);
    assertThat(by(b -> b.uri(uri).sentinelSslContext(own)).sentinels().access().tls())
        .isSameAs(own);
    assertThat(by(b -> b.uri(uri).sentinelTls(false)).sentinels().access().tls()).isNull();
    Settings sentinelsOnly = byUri("redis-sentinel://s?sentinelTls=true#m");
    assertThat(sentinelsOnly.access().tls()).isNull();
    assertThat(sentinelsOnly.sentinels().access().tls()).isNotNull();
  }

  @Test
  void sentinelsGetTheServersPasswordOnlyWhenAsked() {
    String uri = "redis-sentinel://u:p@s1,s2:1/3#Main";
    Settings settings = byUri(uri);
    assertThat(settings.servers()).isEmpty();
    assertThat(settings.access().database()).isEqualTo(3);
    assertThat(settings.sentinels())
        .isEqualTo(
            new Settings.Sentinels(
                "Main",
                List.of(new Address.Tcp("s1", 26379), new Address.Tcp("s2", 1)),
                new Access(null, null, ofMillis(500), Protocol.AUTO, 0, null),
                ofMillis(500),
                ofSeconds(1)));
    assertThat(
            by(b -> b.uri(uri).sentinelSameCredentials(true))
                .sentinels()
                .access()
                .credentials()
                .get())
        .isEqualTo(new Credentials("u", "p"));
  }

  @Test
  void aSupplierIsPassedOnAndNeverShown() {
    record Vault(String secret) implements Supplier<Credentials> {
      @Override
      public Credentials get() {
        return new Credentials(null, secret);
      }
    }
    Vault vault = new Vault("hunter2");
    Settings settings = by(b -> b.credentials(vault));
    assertThat(settings.access().credentials()).isSameAs(vault);
    assertThat(settings.toString()).doesNotContain("hunter2");
    assertThatIllegalStateException()
        .isThrownBy(offline().credentials(vault).password("p")::connect)
        .withMessageContaining("not both");
  }

  @Test
  void readsTheEnvironment() {
    assertThat(
            servers(
                by(
                    b ->
                        b.environment(
                            Map.of("REDIS_URL", "redis://h:1\r\n", "REDIS_SENTINELS", "")))))
        .containsExactly("h:1");
    Settings settings =
        by(
            b ->
                b.environment(
                    Map.of(
                        "REDIS_URL",
                        "redis://:p@/2",
                        "REDIS_SENTINELS",
                        " a, b:1\n",
                        "REDIS_SENTINEL_NAME",
                        "m\n",
                        "REDIS_SENTINEL_USER",
                        "su",
                        "REDIS_SENTINEL_PASSWORD",
                        "s%p\n")));
    assertThat(settings)
        .isEqualTo(byUri("redis-sentinel://:p@a,b:1/2?sentinelUser=su&sentinelPassword=s%25p#m"));
    assertThat(by(b -> b.environment(Map.of("REDIS_SENTINELS", "a", "REDIS_SENTINEL_NAME", "m"))))
        .isEqualTo(byUri("redis-sentinel://a#m"));
  }

  @Test
  void namesTheVariableAtFault() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> offline().environment(Map.of("REDIS_URL", " ")))
        .withMessageContaining("Neither REDIS_URL nor REDIS_SENTINELS");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> offline().environment(Map.of("REDIS_URL", "h:1")))
        .withMessageStartingWith("REDIS_URL: ");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> offline().environment(Map.of("REDIS_URL", "redis://h", "REDIS_SUBNETS", "x")))
        .withMessageStartingWith("REDIS_SUBNETS: Rule 1");
  }
}

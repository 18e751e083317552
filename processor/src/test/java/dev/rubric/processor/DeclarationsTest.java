package dev.rubric.processor;

import static dev.rubric.processor.Sources.compile;
import static dev.rubric.processor.Sources.file;
import static dev.rubric.processor.Sources.generated;
import static dev.rubric.processor.Sources.repository;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import org.junit.jupiter.api.Test;

/** Unusual but legal declarations, whose classes must compile without a warning. */
class DeclarationsTest {
  @Test
  void nestedInterfacesAreFlattenedAndKeepTheirVisibility() {
    Compilation compilation =
        compile(
            file("Open", "public class Open { @RedisRepository public interface Repo {} }"),
            file("Shut", "interface Shut { interface In { @RedisRepository interface Repo {} } }"),
            JavaFileObjects.forSourceString(
                "Bare", "@dev.rubric.annotations.RedisRepository interface Bare {}"));
    assertThat(generated(compilation, "app.Open_RepoImpl")).contains("\npublic final class");
    assertThat(generated(compilation, "app.Shut_In_RepoImpl")).contains("\nfinal class");
    assertThat(generated(compilation, "BareImpl")).contains("implements Bare");
  }

  @Test
  void followsGettersOptionalsAndGenericRecords() {
    Compilation compilation =
        compile(
            repository(
                """
                class Bean {
                  public long getId() { return 1; }
                  boolean isNew() { return true; }
                  @Deprecated public Optional<Bean> parent() { return Optional.empty(); }
                  public OptionalLong getLimit() { return OptionalLong.empty(); }
                }
                record Page<T>(String cursor, List<T> items) {}
                @RedisCommand("SET <b.id>:<b.new> v [ EX <b.parent.limit> ]") void set(Bean b);
                @RedisCommand("SSCAN k <page.cursor>") Page<UUID> next(Page<?> page);
                @RedisCommand("SADD k <page.items...>") void add(Page<? extends Long> page);
                """));
    assertThat(generated(compilation, "app.RepoImpl"))
        .contains("b.getId()", "b.isNew()", "b.parent().get().getLimit().getAsLong()")
        .contains("new Repo.Page<UUID>(");
  }

  @Test
  void genericVarargsAndCheckedExceptionsCauseNoWarning() {
    Compilation compilation =
        compile(
            repository(
                """
                @SuppressWarnings("unchecked") @RedisCommand("ZADD k <members...>")
                long add(Scored<String>... members) throws java.io.IOException;
                """));
    assertThat(generated(compilation, "app.RepoImpl")).contains("Scored<String>... members");
  }

  @Test
  void nullMarkedResultsAreNullOnlyWhereTheySaySo() {
    Compilation compilation =
        Sources.javac()
            .withOptions("-Xlint:all,-processing")
            .compile(
                file(
                    "Repo",
                    """
                    import org.jspecify.annotations.*;
                    @NullMarked @RedisRepository interface Repo {
                      String GET = "return redis.call('GET', KEYS[1])";
                      @Bound @Nullable Duration ttl();
                      @Script(value = GET, keys = "k") String sure();
                      @Script(value = GET, keys = "k") @Nullable Long maybe();
                      @Script(value = GET, keys = "k") CompletableFuture<@Nullable UUID> later();
                    }
                    """));
    assertThat(generated(compilation, "app.RepoImpl"))
        .contains(
            "returning(Decoders.STRING)", "nullable(Decoders.LONG)", "nullable(Decoders.UUID)")
        .contains("@NullUnmarked", "this.ttl = ttl;");
  }

  @Test
  void aPackageIsNullMarkedByItsPackageInfo() {
    Compilation compilation =
        Sources.javac()
            .withOptions("-Xlint:all,-processing")
            .compile(
                JavaFileObjects.forSourceString(
                    "app.package-info", "@org.jspecify.annotations.NullMarked package app;"),
                file(
                    "Repo",
                    """
                    import org.jspecify.annotations.*; @RedisRepository interface Repo {
                      @RedisCommand("GET k") String marked();
                      @RedisCommand("GET k") @Nullable String nullable();
                      @RedisCommand("GET k") @NullUnmarked String unmarked();
                    }
                    """));
    assertThat(Sources.diagnostics(compilation))
        .singleElement()
        .asString()
        .startsWith("2: error: [MayBeNil]");
  }
}

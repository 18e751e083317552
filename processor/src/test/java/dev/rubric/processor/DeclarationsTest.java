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
  void aNameThatMeansSomethingElseIsWrittenInFull() {
    Compilation compilation =
        compile(
            file("Long", "class Long {}"),
            file("Caller", "enum Caller { A }"),
            file("Queued", "enum Queued { A }"),
            repository(
                """
                int Decoders = 0;
                @RedisCommand("INCR <Encoders>") long add(UUID Encoders);
                @RedisCommand("SET <k> <v> GET") <Request extends Caller> Queued set(Request k, Caller v);
                """));
    assertThat(generated(compilation, "app.RepoImpl"))
        .contains("Operation<java.lang.Long> ADD", "dev.rubric.support.Decoders.LONG")
        .contains("dev.rubric.support.Encoders.UUID, Encoders,", "dev.rubric.support.Caller caller")
        .contains("dev.rubric.support.Request<app.Queued> setRequest(");
  }

  @Test
  void aTypeOfTheUnnamedPackageKeepsItsName() {
    Compilation compilation =
        compile(
            JavaFileObjects.forSourceString("Operation", "enum Operation { A }"),
            JavaFileObjects.forSourceString("Queued", "enum Queued { A }"),
            JavaFileObjects.forSourceString(
                "Repo",
                """
                import dev.rubric.annotations.*;
                @RedisRepository interface Repo {
                  @RedisCommand("DEL k") void first();
                  @RedisCommand("SET k <v> GET") Queued second(Operation v);
                }
                """));
    assertThat(generated(compilation, "RepoImpl"))
        .contains("dev.rubric.support.Operation<Queued> SECOND", "class Queued_");
  }

  @Test
  void signaturesKeepBoundsWildcardsAndEnclosingTypes() {
    Compilation compilation =
        compile(
            repository(
                """
                class Outer<T> { class Inner { public long id() { return 1; } } }
                record Ids(List<? extends Long> ids) {}
                @Bound Map<? super int[], ?>[] unused();
                @RedisCommand("DEL <inner.id>") <T extends Number & Comparable<T>> void delete(Outer<T>.Inner inner);
                @Script("return {{1}}") Ids ids();
                @RedisCommand("DEL <class...>") void all(@Param("class") byte[]... keys);
                """));
    assertThat(generated(compilation, "app.RepoImpl"))
        .contains("Map<? super int[], ?>[] unused()", "all(byte[]... class_)")
        .contains("<T extends Number & Comparable<T>> void delete(Repo.Outer<T>.Inner inner)");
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

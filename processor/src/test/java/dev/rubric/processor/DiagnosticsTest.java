package dev.rubric.processor;

import static dev.rubric.processor.Sources.compile;
import static dev.rubric.processor.Sources.diagnostics;
import static dev.rubric.processor.Sources.file;
import static dev.rubric.processor.Sources.repository;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DiagnosticsTest {
  static final String MEMBERS =
      """
      String a(); => error: [MissingCommand] a is abstract
      @RedisCommand({}) void b(); => error: [MissingCommand]
      @RedisCommand("PING") default void c() {} => error: [MisplacedAnnotation] ... has a body
      @RedisCommand("PING") @Script("return 1") void d(); => error: [MisplacedAnnotation] ... both
      @Bound String e(int n); => error: [InvalidBound]
      @Bound void f(); => error: [InvalidBound]
      @CallOptions(timeout = "250") @RedisCommand("PING") void g(); => error: [InvalidOption]
      @CallOptions(timeout = "0s") @RedisCommand("PING") void h(); => error: [InvalidOption]
      @CallOptions(retries = -2) @RedisCommand("PING") void i(); => error: [InvalidOption]
      @Script(keys = "k") void j(); => error: [InvalidScript]
      @Script(value = "return 1", file = "a.lua") void k(); => error: [InvalidScript]
      @Script(file = "none.lua") void l(); => error: [MissingScript] ... app/none.lua
      @RedisCommand("SET <a> <a>") void m(String a, @Param("a") String b); => error: [DuplicateName]
      @RedisCommand("GET k") String n(@Param("a-b") String b); => error: [TemplateSyntax]
      @RedisCommand("GET <user-id>") String o(); => error: [TemplateSyntax]
      @RedisCommand("GET <cartid>") String total(long cartId); => error: [UnknownPlaceholder] <cartid> matches no parameter of total(cartId). Did you mean <cartId>?
      @RedisCommand("GET <u.nmae>") String p(User u); => error: [UnknownProperty] ... Did you mean name?
      @RedisCommand("GET <o>") String q(Object o); => error: [UnsupportedParameter] <o> is Object
      @RedisCommand("DEL <ids>") void r(List<Long> ids); => error: [UnsupportedParameter] ... <ids...>
      @RedisCommand("HSET k <t...>") void s(Tree t); => error: [UnsupportedParameter] ... t.children
      @RedisCommand("DEL <id...>") void t(long id); => error: [InvalidSpread]
      @RedisCommand("DEL <a...>:<b...>") void u(long[] a, long[] b); => error: [InvalidSpread] ... both a and b
      @RedisCommand("HSET k f<u...>") void v(User u); => error: [InvalidSpread] ... part of a word
      @RedisCommand("MSET <u...>") void w(User u); => error: [InvalidSpread] ... cannot be keys
      @RedisCommand("SET k v [ EX <n> ]") void x(long n); => error: [InvalidClause] ... always be sent
      @RedisCommand("SET k v [ NX <n?> ]") void y(String n); => error: [InvalidClause] ... boolean
      @Script(value = "return ARGV", args = "[ <a> ] b") void z(String a); => error: [InvalidClause] ... last
      @RedisCommand("GET <k>") String aa(Optional<String> k); => error: [OptionalOutsideClause]
      @Script(value = "return ARGV", args = "<t>") void ab(Duration t); => error: [MissingUnit] ... <t:ms>
      @RedisCommand("ZADD k <at> m") void ac(Instant at); => error: [MissingUnit]
      @RedisCommand("SET k <n:ms>") void ad(long n); => error: [WrongUnit]
      @RedisCommand("EXPIRE k <t:ms>") void ae(Duration t); => error: [WrongUnit]
      @RedisCommand("SET k v <option>") void af(String option); => error: [ValueAsKeyword]
      @RedisCommand("GTE k") String ag(); => error: [UnknownCommand] ... Did you mean GET?
      @RedisCommand(value = "<c> k", unchecked = true) void ah(String c); => error: [ValueAsKeyword]
      @RedisCommand("GET k") Object ai(); => error: [UnsupportedResult] ... Object
      @RedisCommand("KEYS *") List<? extends String> aj(); => error: [UnsupportedResult] ... exact
      @RedisCommand("KEYS *") ArrayList<String> ak(); => error: [UnsupportedResult]
      @Script("return {}") Tree al(); => error: [UnsupportedResult] ... holds itself
      @RedisCommand("HGETALL k") Tree am(); => error: [UnsupportedResult] Tree.children
      @RedisCommand("LPOP k [ <n> ]") String ar(Integer n); => error: [VaryingReply] LPOP ... <n>
      @RedisCommand("HMGET k name years") User an(); => error: [UnmatchedField] ... years
      @RedisCommand("HMGET k name") User ao(); => error: [UnmatchedField] User.age is primitive
      @RedisCommand("GET k") String ap(int spare); => warning: [UnusedParameter] spare
      @RedisCommand("SET k <v>") void ca(@Encoded("secrt") String v); => error: [BadCodec] ... Did you mean secret?
      @RedisCommand("SET k <v>") void cb(@Encoded("secret") long v); => error: [BadCodec] secret is a codec of String, but here it meets long
      @RedisCommand("SET k <v>") void cc(@Json User v); => error: [BadCodec] @Json needs Jackson 3
      @Encoded("secret") @RedisCommand("LRANGE k 0 -1") String cd(); => error: [BadCodec] ... a list
      @Encoded("secret") @RedisCommand("LLEN k") String ce(); => error: [BadCodec] ... an integer
      @Encoded("secret") @RedisCommand("SET k <v>") void cf(String v); => error: [BadCodec] ... cannot apply to void
      @RedisCommand("HSET k <u...>") void cg(@Encoded("secret") User u); => error: [BadCodec] ... components
      @RedisCommand("SADD k <v...>") void ch(@Encoded("secret") List<String> v); => error: [RandomizedCodec]
      @RedisCommand("LREM k 0 <v>") void ci(@Encoded("secret") String v); => error: [RandomizedCodec]
      @Script(value = "return redis.call('DEL', KEYS[1])", keys = "a:<v>") void cj(@Encoded("secret") String v); => error: [RandomizedCodec]
      @RedisCommand("SUBSCRIBE c") void la(); => error: [BadListener]
      @RedisCommand("SUBSCRIBE c") Subscription lb(); => error: [BadListener]
      @RedisCommand("GET c") Subscription lc(MessageListener<String> to); => error: [BadListener]
      @RedisCommand("SUBSCRIBE c") Subscription ld(MessageListener<User> to); => error: [BadListener] ... @Json
      @RedisCommand("KEYS *") java.util.stream.Stream<String> sa(); => error: [BadStream]
      @RedisCommand("SCAN <at>") java.util.stream.Stream<String> sb(String at); => error: [BadStream] ... Write 0
      @RedisCommand("HSCAN k 0") java.util.stream.Stream<String> sc(); => error: [BadStream] ... Map.Entry
      @RedisCommand("XREAD STREAMS a b 0 0") List<StreamEntry<User>> sd(); => error: [UnsupportedResult] ... several streams
      @RedisCommand("GEORADIUS k 0 0 1 km WITHHASH WITHCOORD") List<GeoHit<String>> ec(); => error: [UnsupportedResult] ... WITHDIST
      @RedisCommand("WATCH k") boolean wa(); => error: [BadWatch]
      @RedisCommand("ZRANGE k <a> 9") List<String> ra(RangeEnd<Long> a); => error: [BadRange] ... BYSCORE
      @RedisCommand("ZCOUNT k <a> 9") long rb(RangeEnd<String> a); => error: [BadRange] ... cannot hold String
      @RedisCommand("ZCOUNT k <a> 9") long rc(RangeEnd<Instant> a); => error: [BadRange] ... unit
      @RedisCommand("ZRANGE k <a> 9 BYSCORE [ REV <r?> ]") List<String> rd(RangeEnd<Long> a, boolean r); => error: [BadRange] ... REV
      @RedisCommand("SMEMBERS k") Set<byte[]> aq(); => warning: [ArrayAsKey]
      """;

  static final Cases CASES =
      new Cases(
          "@RedisRepository",
          MEMBERS,
          "record User(String name, int age) {} record Tree(List<Tree> children) {}"
              + " @Bound RandomizedCodec<String> secret();");

  @TestFactory
  Stream<DynamicTest> reportsEveryFaultInOneRunOnItsOwnLine() {
    return CASES.tests();
  }

  private static String heading(String diagnostic) {
    return diagnostic.replaceFirst("(?s)] .*", "]");
  }

  @Test
  void refusesTypesThatCannotBeImplemented() {
    Compilation compilation =
        compile(
            file(
                "Outer",
                """
                class Outer {
                  @RedisRepository abstract static class NoInterface {}
                  @RedisRepository private interface Hidden {}
                  @RedisRepository interface Generic<T> {}
                  @RedisRepository sealed interface Sealed { record Only() implements Sealed {} }
                  private record Secret(String text) {}
                  @RedisRepository interface Leaky { @RedisCommand("HGETALL k") Secret get(); }
                }
                """));
    assertThat(diagnostics(compilation))
        .map(DiagnosticsTest::heading)
        .containsExactly(
            "2: error: [InvalidRepository]",
            "3: error: [InvalidRepository]",
            "4: error: [InvalidRepository]",
            "5: error: [InvalidRepository]",
            "7: error: [InaccessibleType]");
  }

  @Test
  void pointsAtTheTemplateOrParameterAtFault() {
    Compilation compilation =
        compile(
            repository(
                """
                @RedisCommand({
                  "INCR <a>",
                  "INCR <b>"})
                void one(String a);
                @RedisCommand("PING") void two(
                  int spare);
                """));
    assertThat(diagnostics(compilation))
        .map(DiagnosticsTest::heading)
        .containsExactly("3: error: [UnknownPlaceholder]", "6: warning: [UnusedParameter]");
  }

  @Test
  void suppressWarningsSilencesItsOwnTagAndNoError() {
    Compilation compilation =
        compile(
            repository(
                """
                @SuppressWarnings("UnusedParameter") @RedisCommand("PING") void a(int spare);
                @RedisCommand("PING") void b(@SuppressWarnings("UnusedParameter") int spare);
                @SuppressWarnings("ArrayAsKey") @RedisCommand("PING") void c(int spare);
                @SuppressWarnings("MissingCommand") void d();
                """));
    assertThat(diagnostics(compilation))
        .map(DiagnosticsTest::heading)
        .containsExactlyInAnyOrder("3: warning: [UnusedParameter]", "4: error: [MissingCommand]");
  }

  @Test
  void anErrorIsNotBuriedByCodeThatNamesTheMissingClass() {
    Compilation compilation =
        compile(
            repository("String get();"),
            file(
                "User",
                "class User { RepoImpl field; Repo make(Redis r) { return new RepoImpl(r); } }"));
    assertThat(diagnostics(compilation))
        .hasSizeLessThanOrEqualTo(2)
        .anyMatch(each -> each.contains("[MissingCommand]"));
  }

  @Test
  void reportsThatTheClassNameIsTaken() {
    assertThat(diagnostics(compile(repository(""), file("RepoImpl", "class RepoImpl {}"))))
        .anyMatch(each -> each.contains("error: [CannotWrite]"));
  }

  @Test
  void parentsMustAgreeOnSharedMethods() {
    String parents =
        """
        interface A { @RedisCommand("RENAME <from> <to>") void move(String from, String to); }
        interface B { @RedisCommand("RENAME <from> <to>") void move(String from, String to); }
        interface C { @RedisCommand("RENAMENX <from> <to>") void move(String from, String to); }
        interface D { @RedisCommand("RENAME <from> <to>") void move(String to, String from); }
        @RedisRepository interface Same extends A, B {}
        @RedisRepository interface OtherCommand extends A, C {}
        @RedisRepository interface OtherNames extends A, D {}
        @RedisRepository interface Settled extends A, C {
          @Override @RedisCommand("COPY <from> <to>") void move(String from, String to);
        }
        """;
    assertThat(diagnostics(compile(file("A", parents))))
        .filteredOn(each -> each.contains(": error: "))
        .map(DiagnosticsTest::heading)
        .containsExactly("6: error: [ConflictingMethods]", "7: error: [ConflictingMethods]");
  }
}

package dev.rubric.processor;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each check refuses its mistakes, and passes their nearest correct neighbours. */
class ChecksTest {
  private static final Cases RESULTS =
      new Cases(
          "@RedisRepository",
          """
          @RedisCommand("GET k") List<String> m1(); => error: [WrongResult] GET gives a string, which does not fit List<String>
          @RedisCommand("MGET a b") Map<String, String> m2(); => error: [WrongResult] ... not made of pairs. Use a List.
          @RedisCommand("ZRANGE k 0 9") List<Scored<String>> m3(); => error: [WrongResult] ... Add WITHSCORES
          @RedisCommand("HRANDFIELD k 2") Map<String, String> m4(); => error: [WrongResult] ... Add WITHVALUES
          @RedisCommand("ZRANK k m") boolean m5(); => error: [WrongResult] ... 0 is the first position
          @RedisCommand("ZSCORE k m") boolean m6(); => error: [WrongResult] ... Use double
          @RedisCommand("SET k v NX GET") boolean m7(); => error: [WrongResult] ... nil means success
          @RedisCommand("SET k v") long m8(); => error: [WrongResult] ... void or boolean
          @RedisCommand("TTL k") Instant m9(); => error: [WrongResult] ... Use Duration
          @RedisCommand("HPEXPIRETIME k FIELDS 1 f") List<Duration> m10(); => error: [WrongResult] ... Use Instant
          @RedisCommand("LLEN k") Color m11(); => error: [WrongResult]
          @RedisCommand("DUMP k") String m12(); => error: [WrongResult] ... byte[]
          @RedisCommand("XADD k * f v") long m13(); => error: [WrongResult] ... a stream id
          @RedisCommand("GET k") User m14(); => error: [WrongResult] ... @Json
          @RedisCommand("SMEMBERS k") Pair m15(); => error: [WrongResult] ... no order
          @RedisCommand("BZPOPMIN k 1") Pair m16(); => error: [WrongResult] ... 3 components
          @RedisCommand("BZPOPMIN k 1") Scored<String> m17(); => error: [WrongResult]
          @RedisCommand("SCAN 0") Pair m18(); => error: [WrongResult] ... Pair.second, of type String
          @RedisCommand("KEYS *") CompletableFuture<Optional<String>> m19(); => error: [WrongResult]
          @RedisCommand("ZADD k NX INCR 1 m") double m20(); => error: [MayBeNil]
          @RedisCommand("MGET a b") User m21(); => error: [MayBeNil] ... User.age
          @RedisCommand({"GET a", "GET b"}) User m22(); => error: [MayBeNil] GET
          @RedisCommand({"INCR a", "LRANGE b 0 1"}) long m23(); => error: [WrongResult] LRANGE
          @RedisCommand({"GET a", "INCR b", "INCR c"}) User m24(); => error: [WrongResult] ... a component for each
          @Encoded("users") @RedisCommand("LRANGE k 0 9") User encoded(); => error: [BadCodec]
          @RedisCommand("MGET a b") List<Map.Entry<String, String>> entries(); => error: [WrongResult] ... not one pair
          @RedisCommand("GET k") Map.Entry<String, String> entryOfString(); => error: [WrongResult] GET gives a string
          @RedisCommand("HGETALL k") Map.Entry<String, String> entryOfMap(); => error: [WrongResult] ... not one pair
          @RedisCommand("LMPOP 1 k LEFT") Map.Entry<String, String> entryOfList(); => error: [WrongResult] LMPOP gives a list
          @RedisCommand("HSCAN k 0") java.util.stream.Stream<Map.Entry<String, List<String>>> scanned(); => error: [WrongResult] HSCAN gives a string
          @RedisCommand("LMPOP 1 k LEFT") Map.Entry<String, List<String>> popped();

          @Encoded("users") @RedisCommand("GET k") User oneEncoded();
          @Encoded("users") @RedisCommand("LRANGE k 0 9") List<User> eachEncoded();
          @RedisCommand("HGETALL k") List<Map.Entry<String, Long>> hashEntries();
          @RedisCommand("GET k") Long m25();
          @RedisCommand("GET k") OptionalLong m26();
          @RedisCommand("GET k") boolean m27();
          @RedisCommand("GET k") Instant m28();
          @RedisCommand("SET k v NX") boolean m29();
          @RedisCommand("SET k v NX GET") Optional<String> m30();
          @RedisCommand("DEL k") boolean m31();
          @RedisCommand("INCR k") String m32();
          @RedisCommand("ZADD k INCR 1 m") long m33();
          @RedisCommand("TTL k") long m34();
          @RedisCommand("PTTL k") Duration m35();
          @RedisCommand("EXPIRETIME k") Optional<Instant> m36();
          @RedisCommand("TYPE k") Color m37();
          @RedisCommand("HGETALL k") List<String> m38();
          @RedisCommand("HGETALL k") List<Pair> m39();
          @RedisCommand("HGETALL k") User m40();
          @RedisCommand("HMGET k") User m41();
          @RedisCommand("HMGET k a b") Map<String, Long> m42();
          @RedisCommand("SORT k GET # GET w_*") Map<String, String> m43();
          @RedisCommand("ZRANGE k 0 9 WITHSCORES") Map<String, Double> m44();
          @RedisCommand("ZRANGE k 0 9 WITHSCORES") List<User> m45();
          @RedisCommand("ZPOPMIN k") Scored<String> m46();
          @RedisCommand("ZPOPMIN k") List<Scored<String>> m47();
          @RedisCommand("BLPOP k 1") List<String> m48();
          @RedisCommand("BLPOP k 1") Pair m49();
          @RedisCommand("LMPOP 1 k LEFT") Map<String, List<String>> m50();
          @RedisCommand("GEOSEARCH k FROMMEMBER m BYRADIUS 1 km WITHDIST") List<Scored<String>> m51();
          @RedisCommand("XRANGE k - +") Map<String, Map<String, String>> m52();
          @RedisCommand("XREAD STREAMS k 0") Map<String, List<Entry>> m53();
          @RedisCommand("FCALL f 0") long m54();
          @RedisCommand({"GET a", "INCR b"}) User m55();
          """,
          """
          @Bound Codec<User> users();
          enum Color { string, hash }
          record User(String name, int age) {}
          record Pair(String first, String second) {}
          record Entry(String id, User user) {}
          """);

  private static final Cases NULLS =
      new Cases(
          "@RedisRepository @org.jspecify.annotations.NullMarked",
          """
          @RedisCommand("GET k") String m1(); => error: [MayBeNil] ... Optional<String>
          @RedisCommand("GET k") CompletableFuture<String> m2(); => error: [MayBeNil]
          @RedisCommand("TTL k") Duration m3(); => error: [MayBeNil]
          @RedisCommand("HGETALL k") Both m4(); => error: [MayBeNil]
          @RedisCommand("ZPOPMIN k") Scored<String> m5(); => error: [MayBeNil]
          @RedisCommand("SET k v NX GET") Boolean m6(); => error: [MayBeNil]
          @RedisCommand({"GET a", "GET b"}) Both m7(); => error: [MayBeNil] ... Both.second
          @RedisCommand("MGET a b") List<String> m8(); => warning: [NullElements]

          @RedisCommand("GET k") @org.jspecify.annotations.Nullable String m9();
          @RedisCommand("GET k") byte @org.jspecify.annotations.Nullable [] m10();
          @RedisCommand("GET k") CompletableFuture<@org.jspecify.annotations.Nullable String> m11();
          @RedisCommand("GET k") Optional<String> m12();
          @RedisCommand("GET k") @org.jspecify.annotations.NullUnmarked String m13();
          @RedisCommand("SET k v NX") CompletableFuture<Boolean> m14();
          @RedisCommand("LPOP k 2") List<String> m15();
          @RedisCommand("HGETALL k") Map<String, String> m16();
          @RedisCommand("MGET a b") List<@org.jspecify.annotations.Nullable String> m17();
          @RedisCommand("MGET a b") List<Optional<String>> m18();
          @RedisCommand("MGET a b") @SuppressWarnings("NullElements") List<String> m19();
          @RedisCommand({"GET a", "ECHO b"}) Both m20();
          @Script("return 'text'") String m21();
          """,
          """
          record Both(@org.jspecify.annotations.Nullable String first, String second) {}
          """);

  private static final Cases POLICIES =
      new Cases(
          "@RedisRepository",
          """
          @RedisCommand("MULTI") void m1(); => error: [ConnectionState] ... redis.transaction()
          @RedisCommand(value = "SELECT 1", unchecked = true) void m2(); => error: [ConnectionState]
          @RedisCommand({"WATCH k", "GET k"}) void m3(); => error: [ConnectionState] ... redis.transact
          @RedisCommand("SUBSCRIBE c") void m4(); => error: [BadListener] ... Subscription
          @RedisCommand("WATCH k") void m5();

          @RedisCommand("WAIT 1 100") long m6(); => error: [WaitsForNothing] ... atomic = false
          @RedisCommand({"SET k v", "WAIT 1 100"}) long m7(); => error: [WaitsForNothing]
          @RedisCommand(value = {"GET k", "WAIT 1 100"}, atomic = false) long m8(); => error: [WaitsForNothing]
          @RedisCommand(value = {"SET k v", "WAIT 1 100", "WAITAOF 1 0 100"}, atomic = false) void m9();
          @RedisCommand({"INCR n", "BLPOP k 5"}) void m10(); => warning: [NeverBlocks]

          @Idempotent @RedisCommand("SET k v NX") boolean m11(); => error: [NotIdempotent] ... Return void
          @Idempotent @RedisCommand({"LPUSH k v", "LTRIM k 0 9"}) void m12(); => error: [NotIdempotent] ... LPUSH
          @Idempotent @RedisCommand({"DEL a", "RPUSH b v"}) void m13(); => error: [NotIdempotent] ... RPUSH
          @Idempotent @RedisCommand({"GET k", "SET k v"}) Two m15(); => error: [NotIdempotent] ... as the later SET left it
          @Idempotent @RedisCommand({"SUNIONSTORE all a b", "DEL a"}) void m16(); => error: [NotIdempotent] ... find a
          @Idempotent @RedisCommand({"HGET k a", "HMSET k b 1"}) Two m17(); => warning: [NotIdempotent]
          @Idempotent @Script(value = "redis.call('INCR', KEYS[1])", keys = "k") void m18(); => error: [NotIdempotent] ... INCR
          @Idempotent @RedisCommand("SET k v NX") void m19();
          @Idempotent @RedisCommand({"DEL k", "RPUSH k v"}) long m20();
          @Idempotent @RedisCommand({"SADD new v", "RENAME new k"}) void m21();
          @Idempotent @RedisCommand({"ZUNIONSTORE t 2 a b", "ZCARD t", "DEL t"}) Three m22();
          @Idempotent @RedisCommand({"GET k", "DEL k", "PING"}) String m14();
          @Idempotent @RedisCommand({"GET k", "EXPIRE k 10"}) Two m23();

          @Cached(ttl = "1s") @RedisCommand("INCR k") long m24(); => error: [NotCacheable]
          @Cached(ttl = "1s") @RedisCommand("TTL k") long m25(); => error: [NotCacheable] ... as time passes
          @Cached(ttl = "1s") @RedisCommand("XREAD BLOCK 5 STREAMS k 0") Reply m26(); => error: [NotCacheable] ... waits
          @Cached(ttl = "1s") @RedisCommand({"GET a", "GET b"}) Two m27(); => error: [NotCacheable] Several
          @Cached(ttl = "1s") @Script(value = "return redis.call('TIME')", keys = "k") Reply m28(); => error: [NotCacheable] ... TIME
          @Cached(ttl = "1s") @Script(value = "return redis.call('GET', KEYS[1])", keys = "k") String m29();
          @Cached(ttl = "1s") @RedisCommand("MGET a b") List<String> m30();

          @CallOptions(readFrom = ReadFrom.REPLICA) @RedisCommand("INCR k") void m31(); => error: [WriteOnReplica]
          @CallOptions(readFrom = ReadFrom.NEAREST) @Script(value = "redis.call('DEL', KEYS[1])", keys = "k") void m32(); => error: [WriteOnReplica] ... no-writes
          @CallOptions(readFrom = ReadFrom.REPLICA) @Script(value = "return redis.call('GET', KEYS[1])", keys = "k") String m33();
          @CallOptions(readFrom = ReadFrom.PRIMARY) @RedisCommand("INCR k") void m34();

          @RedisCommand(value = "HSET k <two...>", atomic = false) void m35(Two two); => error: [StaleFields] two.first may be null
          @RedisCommand("HSETEX k EX 9 FIELDS <#two> <two...>") void m36(Two two); => error: [StaleFields] ... HEXPIRE
          @RedisCommand("HSETEX k EX 9 FIELDS <#size> <size...>") void m37(Size size); => error: [StaleFields] size.limit
          @RedisCommand({"DEL k", "HSETEX k EX 9 FIELDS <#two> <two...>"}) void m38(Two two);
          @RedisCommand(value = "HSET k <point...>", atomic = false) void m39(Point point);
          """,
          """
          record Two(String first, String second) {}
          record Three(String first, String second, String third) {}
          record Point(int x, int y) {}
          record Size(int used, OptionalInt limit) {}
          """);

  private static final Cases CLUSTER =
      new Cases(
          "@RedisRepository(cluster = true)",
          """
          @RedisCommand("RENAME <a> <b>") void m1(String a, String b); => error: [CrossSlot] <a> and <b> may lie in different slots
          @RedisCommand("RENAME {}a {}b") void m2(); => error: [CrossSlot]
          @RedisCommand("RENAME {<a>}:x {<b>}:x") void m3(String a, String b); => error: [CrossSlot]
          @RedisCommand("SINTER tag:<tags...>") Set<String> m4(List<String> tags); => error: [CrossSlot] ... spread
          @RedisCommand("SINTER {<tags...>}") Set<String> m5(List<String> tags); => error: [CrossSlot]
          @RedisCommand("MSET <all...>") void m6(Map<String, String> all); => error: [CrossSlot] ... atomic = false
          @RedisCommand({"DEL a", "DEL b"}) void m7(); => error: [CrossSlot]
          @Script(value = "return KEYS", keys = "a b") Reply m8(); => error: [CrossSlot]
          @Script("return 1") long m9(); => error: [NoKey] ... keys
          @RedisCommand("SCAN 0") Reply m10(); => error: [NoKey] ... Stream
          @RedisCommand("INFO") String m11(); => error: [NoKey]
          @RedisCommand({"PING", "TIME"}) void m12(); => error: [NoKey]

          @RedisCommand("RENAME a:{<id>} b:{<id>}") void m13(long id);
          @RedisCommand("RENAME user:<id> {user:<id>}:old") void m14(long id);
          @RedisCommand("SINTER {<shop>}:all {<shop>}:<tags...>") Set<String> m15(String shop, List<String> tags);
          @RedisCommand("MGET <keys...>") List<String> m16(List<String> keys);
          @RedisCommand(value = "MSET <all...>", atomic = false) void m17(Map<String, String> all);
          @RedisCommand("MSET {a}:<all...>") void m18(Map<String, String> all);
          @RedisCommand({"INCR <k>", "EXPIRE <k> 9", "PUBLISH c m"}) void m19(String k);
          @RedisCommand("HSET <k> <all...>") void m20(String k, Map<String, String> all);
          @RedisCommand(value = "MY.COMMAND a b", unchecked = true) void m21();
          @RedisCommand("SCAN 0") java.util.stream.Stream<String> scan();
          @RedisCommand("DBSIZE") long m22();
          @Script(value = "return KEYS", keys = "{q}:a {q}:<ids...>") Reply m23(long[] ids);
          """,
          "");

  private static final Cases SCRIPTS =
      new Cases(
          "@RedisRepository",
          """
          @Script("return (") void m1(); => error: [LuaSyntax] Repo.m1:1:
          @Script(value = "redis.call('GTE', KEYS[1])", keys = "k") void m2(); => warning: [UnknownCommand]
          @Script(value = "redis.call('DEL', KEYS[2])", keys = "k") void m3(); => error: [ScriptIndex]
          @Script(value = "return ARGV[1]", args = "a b") String m4(); => warning: [UnreadArgument]
          @Script("return 'ALOWED'") Answer m5(); => error: [ScriptResult] ... ALLOWED, DENIED
          @Script("return {1, 2, 3}") Limit m6(); => error: [ScriptResult]
          @Script("return {'a'}") List<Long> m7(); => error: [ScriptResult]
          @Script("return 1.5") double m8(); => error: [FractionalResult]
          @Script("return nil") long m9(); => warning: [ScriptResult]

          @Script("return nil") Long m10();
          @Script("return nil") Optional<Answer> m11();
          @Script("return {'DENIED', 2}") CompletableFuture<Limit> m12();
          @Script("return {'a', '1.5'}") List<Scored<String>> m13();
          @Script(value = "return redis.call('DEL', KEYS[9])", keys = "<ids...>") long m14(long[] ids);
          @Script(value = "return ARGV[1] .. (ARGV[2] or '')", args = "a [ <b> ]") String m15(String b);
          @Script(value = "return ARGV[1]", args = "<error>") String m16(String error);
          @Script(value = "return 1", args = "a") @SuppressWarnings("UnreadArgument") long m17();
          """,
          """
          enum Answer { ALLOWED, DENIED }
          record Limit(Answer answer, long left) {}
          """);

  static final List<Cases> ALL = List.of(RESULTS, NULLS, POLICIES, CLUSTER, SCRIPTS);

  @TestFactory
  Stream<DynamicTest> eachMemberGetsItsDiagnosticOrNone() {
    return ALL.stream().flatMap(Cases::tests);
  }
}

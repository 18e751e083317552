package dev.rubric.processor;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Measures what the processor adds to a build. No test runs it; docs/diagnostics.md says how to.
 * The arguments are {@code cold} or {@code warm}, and the numbers of interfaces and of runs.
 */
public final class BuildTime {
  /** {@code @@} becomes the interface's name, so that no two templates or scripts are alike. */
  private static final String REPOSITORY =
      """
      package app;

      import dev.rubric.*;
      import dev.rubric.annotations.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;

      @RedisRepository
      public interface @@ {
        record User(String name, int age, Optional<String> email) {}
        record Usage(long count, boolean expires) {}

        @RedisCommand("GET @@:<id>") String get(long id);
        @RedisCommand("GET @@:n:<id>") CompletableFuture<Long> getLater(UUID id);
        @RedisCommand("SET @@:<id> <value> PX <ttl>") void set(long id, String value, Duration ttl);
        @RedisCommand("SET @@:<id> <value> [ NX <fresh?> ] [ EX <ttl> ]")
        boolean put(long id, byte[] value, boolean fresh, Optional<Duration> ttl);
        @RedisCommand("MGET @@:<ids...>") List<String> getAll(List<Long> ids);
        @Idempotent @RedisCommand("DEL @@:<ids...>") void delete(long... ids);
        @RedisCommand("INCRBY @@:n:<id> <by>") long add(UUID id, long by);
        @RedisCommand("PTTL @@:<id>") Optional<Duration> left(long id);
        @RedisCommand("HSET @@:u:<id> <user...>") void save(long id, User user);
        @RedisCommand("HGETALL @@:u:<id>") Optional<User> find(long id);
        @RedisCommand("HGET @@:u:<id> <field>") String field(long id, String field);
        @RedisCommand("SADD @@:tags:<id> <tags...>") long tag(long id, Set<String> tags);
        @RedisCommand("SISMEMBER @@:tags:<id> <tag>") boolean hasTag(long id, String tag);
        @RedisCommand("ZADD @@:{<game>} GT <score> <player>")
        void submit(String game, String player, double score);
        @RedisCommand("ZRANGE @@:{<game>} 0 <last> REV WITHSCORES")
        List<Scored<String>> top(String game, int last);
        @CallOptions(timeout = "250ms") @RedisCommand("LRANGE @@:log 0 <last>") List<String> log(int last);
        @RedisCommand("BLPOP @@:jobs <wait>") List<String> take(Duration wait);
        @RedisCommand("XADD @@:events MAXLEN ~ 1000 * <fields...>") String emit(Map<String, String> fields);
        @RedisCommand({"INCR @@:<ip>", "EXPIRE @@:<ip> <window> NX"}) Usage hit(String ip, Duration window);
        @Script(keys = "@@:lock:<name>", args = "<token> <ttl:ms>", value =
            "-- @@\\nif redis.call('GET', KEYS[1]) == ARGV[1] then\\n"
                + "  return redis.call('PEXPIRE', KEYS[1], ARGV[2])\\nend\\nreturn 0")
        boolean extend(String name, String token, Duration ttl);
      }
      """;

  private static final int WARM_UP_BUILDS = 8;
  private static final int WARM_UP_INTERFACES = 100;

  private BuildTime() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    boolean warm = args[0].equals("warm");
    if (!warm && !args[0].equals("cold")) {
      throw new IllegalArgumentException("Usage: BuildTime cold|warm INTERFACES RUNS");
    }
    int interfaces = Integer.parseInt(args[1]);
    int runs = Integer.parseInt(args[2]);
    Path root = Files.createTempDirectory(Path.of("processor", "target"), "build-time");
    if (warm) {
      Path sources = write(root, Math.min(interfaces, WARM_UP_INTERFACES));
      for (int run = 0; run < WARM_UP_BUILDS; run++) {
        javac(warm, root, processing(Files.createTempDirectory(root, "generated")), sources);
      }
    }
    Path sources = write(root, interfaces);
    List<Double> alone = new ArrayList<>();
    List<Double> full = new ArrayList<>();
    List<Double> pregenerated = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      Path generated = Files.createTempDirectory(root, "generated");
      List<String> none = List.of("-proc:none");
      alone.add(javac(warm, root, none, sources));
      full.add(javac(warm, root, processing(generated), sources));
      pregenerated.add(javac(warm, root, none, sources, generated.resolve("app")));
    }
    System.out.printf(
        "%s, %d interfaces: alone %.1f s, with generated files %.1f s, full %.1f s;"
            + " the processor %.1f s, all added %.1f s%n",
        args[0],
        interfaces,
        median(alone),
        median(pregenerated),
        median(full),
        median(full) - median(pregenerated),
        median(full) - median(alone));
  }

  private static Path write(Path root, int interfaces) throws IOException {
    Path sources = Files.createTempDirectory(root, "sources");
    for (int i = 0; i < interfaces; i++) {
      Files.writeString(sources.resolve("R" + i + ".java"), REPOSITORY.replace("@@", "R" + i));
    }
    return sources;
  }

  /** The compiler loads the processor anew for each build, as Gradle's daemon does too. */
  private static List<String> processing(Path generated) throws IOException {
    return List.of("-processorpath", processor(), "-s", generated.toString());
  }

  /** Returns the seconds that javac takes for these folders, in this JVM or in a new one. */
  private static double javac(boolean warm, Path root, List<String> options, Path... folders)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(options);
    command.addAll(List.of("-nowarn", "-d", Files.createTempDirectory(root, "classes") + ""));
    command.addAll(
        List.of(
            "-cp", "annotations/target/classes" + File.pathSeparator + "runtime/target/classes"));
    for (Path folder : folders) {
      files(folder).forEach(file -> command.add(file.toString()));
    }
    long start = System.nanoTime();
    int status;
    if (warm) {
      status =
          ToolProvider.getSystemJavaCompiler()
              .run(null, null, null, command.toArray(String[]::new));
    } else {
      command.add(0, Path.of(System.getProperty("java.home"), "bin", "javac").toString());
      status = new ProcessBuilder(command).inheritIO().start().waitFor();
    }
    if (status != 0) {
      throw new IllegalStateException("javac failed");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static String processor() throws IOException {
    return files(Path.of("processor", "target")).stream()
        .filter(
            file -> file.getFileName().toString().matches("rubric-processor-.*(\\d|SHOT)\\.jar"))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Package the processor first"))
        .toString();
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}

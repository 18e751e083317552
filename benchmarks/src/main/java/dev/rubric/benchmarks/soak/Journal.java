package dev.rubric.benchmarks.soak;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the writes in one server's append-only files. A server deletes a file when it rewrites it
 * or copies a new primary, so each is kept open until it has been read to its end.
 */
final class Journal implements Closeable {
  /** Hears each write, in the order that they ran. */
  interface Listener {
    void ran(int write, long stamp);
  }

  private record Logged(int write, long stamp) {}

  private final Path directory;
  private final Map<Object, FileChannel> files = new LinkedHashMap<>();

  /** By file, since Redis 6 copies the commands that run during a rewrite into the new one too. */
  private final Map<FileChannel, BitSet> pops = new HashMap<>();

  Journal(Path directory) {
    this.directory = directory;
  }

  /** Opens the files that are new, and returns the identities of all that exist. */
  Set<Object> discover() throws IOException {
    Set<Object> present = new HashSet<>();
    // Redis 6 has one file. Later versions keep the commands apart from the snapshot before them.
    for (Path path : list(directory.resolve("appendonlydir"))) {
      Object identity = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
      present.add(identity);
      if (!files.containsKey(identity)) {
        files.put(identity, FileChannel.open(path));
      }
    }
    return present;
  }

  /** Reads on from where it last stopped, and returns the numbers of the writes, file by file. */
  List<int[]> read(Listener listener) throws IOException {
    Set<Object> present = discover();
    List<int[]> passages = new ArrayList<>();
    for (var each = files.entrySet().iterator(); each.hasNext(); ) {
      Map.Entry<Object, FileChannel> file = each.next();
      passages.add(read(file.getValue(), listener));
      if (!present.contains(file.getKey())) {
        file.getValue().close();
        pops.remove(file.getValue());
        each.remove();
      }
    }
    return passages;
  }

  @Override
  public void close() throws IOException {
    for (FileChannel file : files.values()) {
      file.close();
    }
  }

  private List<Path> list(Path parts) throws IOException {
    if (!Files.isDirectory(parts)) {
      return List.of(directory.resolve("appendonly.aof"));
    }
    try (Stream<Path> paths = Files.list(parts)) {
      return paths.filter(path -> path.toString().endsWith(".incr.aof")).toList();
    }
  }

  /** Stops before a command or transaction that is not whole, as a restart would cut that off. */
  private int[] read(FileChannel file, Listener listener) throws IOException {
    IntStream.Builder writes = IntStream.builder();
    List<Logged> pending = new ArrayList<>();
    boolean inTransaction = false;
    long whole = file.position();
    Commands commands = new Commands(file);
    for (String[] words = commands.next(); words.length > 0; words = commands.next()) {
      int last = words.length - 1;
      switch (words[0].toUpperCase(Locale.ROOT)) {
        case "MULTI" -> inTransaction = true;
        case "EXEC" -> inTransaction = false;
        case "XADD" -> {
          // A rewrite makes an empty stream with an entry of its own.
          if (words[last - 1].equals("write")) {
            pending.add(new Logged(Integer.parseInt(words[last]), Stamp.of(words[last - 2])));
          }
        }
        case "LMOVE" -> pending.add(new Logged(taker(words[2]), Stamp.POP));
        default -> {}
      }
      if (!inTransaction) {
        for (Logged each : pending) {
          writes.add(each.write());
          long stamp = each.stamp() == Stamp.POP ? pop(file, each.write()) : each.stamp();
          listener.ran(each.write(), stamp);
        }
        pending.clear();
        whole = commands.position();
      }
    }
    file.position(whole);
    return writes.build().toArray();
  }

  /** Returns the number of the pop that fills this key. */
  static int taker(String key) {
    return Integer.parseInt(key.substring(key.lastIndexOf(':') + 1));
  }

  private long pop(FileChannel file, int write) {
    BitSet popped = pops.computeIfAbsent(file, unused -> new BitSet());
    boolean again = popped.get(write);
    popped.set(write);
    return again ? Stamp.REPEATED_POP : Stamp.POP;
  }
}

package dev.rubric.catalogtool;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.exceptions.JedisException;

/** The command line: {@code java -jar rubric-catalog-tool.jar FILE [URI...]}. */
public final class CatalogTool {
  private static final String USAGE =
      """
      Usage: java -jar rubric-catalog-tool.jar FILE [URI...]
      Writes the commands of the servers to FILE, for -Arubric.catalog=FILE.
      A URI is redis://user:password@host:port, or rediss://... for TLS.
      Without one, REDIS_URL is used, which keeps a password off the command line.""";

  private CatalogTool() {}

  /** Exits with 0 once the file is written, 1 if that failed, and 2 for bad arguments. */
  public static void main(String[] args) {
    System.exit(run(List.of(args), System.getenv("REDIS_URL"), System.err));
  }

  static int run(List<String> args, @Nullable String defaultUri, PrintStream log) {
    if (args.isEmpty()
        || args.get(0).startsWith("-")
        || args.get(0).contains("://")
        || (args.size() == 1 && defaultUri == null)) {
      log.println(USAGE);
      return 2;
    }
    Path file;
    List<ServerUri> servers;
    try {
      file = Path.of(args.get(0));
      List<String> uris = args.size() > 1 ? args.subList(1, args.size()) : List.of(defaultUri);
      servers = uris.stream().map(ServerUri::parse).toList();
    } catch (IllegalArgumentException e) {
      log.println(e.getMessage());
      return 2;
    }

    List<Snapshot> snapshots = new ArrayList<>();
    for (ServerUri server : servers) {
      try {
        snapshots.add(Snapshot.take(server));
      } catch (JedisException e) {
        log.println("Cannot read the commands of " + server + ": " + e.getMessage());
        return 1;
      }
    }
    try {
      Files.writeString(file, CatalogText.of(snapshots));
    } catch (IOException e) {
      log.println("Cannot write " + file + ": " + e);
      return 1;
    }
    for (Snapshot read : snapshots) {
      log.printf("%s %s: %d commands%n", read.product(), read.version(), read.entries().size());
    }
    return 0;
  }
}

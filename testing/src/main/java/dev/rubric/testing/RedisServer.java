package dev.rubric.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A real, private server on a free loopback port. It and its files never outlive the JVM.
 *
 * <p>The program is the one named by the environment variable {@code RUBRIC_SERVER}, else {@code
 * redis-server} or {@code valkey-server} on {@code PATH}. Nothing is saved to disk unless the
 * arguments ask for it. Instances are thread-safe.
 */
public final class RedisServer implements AutoCloseable {
  private static final String LOG = "server.log";
  private static final int START_ATTEMPTS = 5;

  private final Workspace workspace = new Workspace();
  private final Port port = Port.reserve();
  private final Admin admin = new Admin(Port.LOOPBACK, port.number());
  private final List<String> command = new ArrayList<>();
  private @Nullable Process process;
  private volatile String firstInfo = "";
  private boolean closed;

  private RedisServer(Path program, List<String> arguments) {
    String configuration =
        """
        bind %s
        port %s
        save ""
        """
            .formatted(Port.LOOPBACK, port.number());
    command.add(program.toString());
    command.add(
        workspace.write("server.conf", configuration + admin.configurationLine()).toString());
    command.addAll(arguments);
  }

  /**
   * Starts a server and waits until it is ready.
   *
   * @param extraArguments as on the command line: {@code "--maxmemory", "10mb"}
   * @throws IllegalStateException if there is no server program, or it refuses to start
   */
  public static RedisServer start(String... extraArguments) {
    Path program =
        Programs.server(System.getenv())
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "Found neither redis-server nor valkey-server on PATH. Install one, or set"
                            + " RUBRIC_SERVER to its path."));
    for (int attempt = 1; ; attempt++) {
      RedisServer server = new RedisServer(program, List.of(extraArguments));
      try {
        server.restart();
        return server;
      } catch (RuntimeException e) {
        server.close();
        boolean lostPort = String.valueOf(e.getMessage()).contains("Address already in use");
        if (!lostPort || attempt == START_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /** Returns the port that clients connect to. */
  public int port() {
    return port.number();
  }

  /** Returns {@code 127.0.0.1:port}. */
  public String address() {
    return Port.LOOPBACK + ":" + port();
  }

  /** Returns {@code redis://127.0.0.1:port}. */
  public String uri() {
    return "redis://" + address();
  }

  /** Returns {@code redis} or {@code valkey}. */
  public String product() {
    return Admin.field(firstInfo, "server_name").orElse("redis");
  }

  /** Returns the product's own version, such as {@code 8.8.0}. */
  public String version() {
    return Admin.field(firstInfo, product() + "_version").orElseThrow();
  }

  /**
   * Runs one command in database 0, on a new connection that does not involve Rubric. It logs in as
   * the ACL user {@code rubric-testing}, so it needs none of the server's passwords.
   *
   * @return the RESP2 reply as a String, a Long, a List of these, or null
   * @throws RuntimeException with the server's message if the reply is an error
   */
  public @Nullable Object call(String... words) {
    if (words.length == 0) {
      throw new IllegalArgumentException("A command needs at least one word.");
    }
    return admin.call(30_000, List.of(words));
  }

  /** Kills the server with SIGKILL, if it runs. The port stays reserved for {@link #restart}. */
  public synchronized void kill() {
    if (process != null) {
      workspace.kill(process);
      process = null;
    }
  }

  /** Kills the server if it runs, starts it on the same port, and waits until it is ready. */
  public synchronized void restart() {
    if (closed) {
      throw new IllegalStateException(this + " is closed.");
    }
    kill();
    Process started = workspace.start(new ProcessBuilder(command), LOG);
    process = started;
    Wait.until(this + " is ready", () -> isReady(started));
  }

  private boolean isReady(Process started) {
    if (!started.isAlive()) {
      throw new IllegalStateException(command.get(0) + " did not start:\n" + workspace.read(LOG));
    }
    firstInfo = String.valueOf(admin.call(1_000, List.of("INFO")));
    return Admin.field(firstInfo, "loading").orElse("0").equals("0");
  }

  /** Suspends the server with SIGSTOP: connections stay open, and nothing is answered. */
  public void freeze() {
    signal("STOP");
  }

  /** Lets a frozen server go on. */
  public void thaw() {
    signal("CONT");
  }

  private synchronized void signal(String name) {
    if (process == null) {
      throw new IllegalStateException(this + " is not running.");
    }
    Programs.run(
        workspace.directory(), List.of("/bin/sh", "-c", "kill -" + name + " " + process.pid()));
  }

  /** Kills the server and deletes its files. */
  @Override
  public synchronized void close() {
    closed = true;
    kill();
    workspace.close();
    port.close();
  }

  @Override
  public String toString() {
    return "server " + address();
  }
}
